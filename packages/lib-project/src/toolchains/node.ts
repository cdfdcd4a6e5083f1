import fs from "node:fs";
import path from "node:path";
import { type Folder, parseOrEmpty, type Recipe, type Toolchain } from "../toolchain.ts";

interface PackageJson {
  name: string;
  packageManager: string;
  main: string;
  exports: unknown;
  workspaces: string[] | { packages?: string[] };
  scripts: Record<string, string>;
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

interface Member {
  folder: string;
  manifest: Partial<PackageJson>;
}

type Manager = "npm" | "pnpm" | "yarn" | "bun";

const LOCKFILES: Record<Manager, string[]> = {
  pnpm: ["pnpm-lock.yaml"],
  yarn: ["yarn.lock"],
  bun: ["bun.lock", "bun.lockb"],
  npm: ["package-lock.json", "npm-shrinkwrap.json"],
};

const SCRIPT_NAMES = {
  build: ["build"],
  test: ["test"],
  typecheck: ["typecheck", "type-check", "check-types"],
  lint: ["lint"],
};

export const node: Toolchain = {
  manifests:
    /^(?:package(?:-lock)?\.json|npm-shrinkwrap\.json|pnpm-(?:lock|workspace)\.yaml|yarn\.lock|bun\.lockb?|\.npmrc|\.yarnrc(?:\.yml)?|.+\.patch)$/,
  // Tests of tools keep packages of their own as data.
  litter: ["node_modules", "!**/*fixture*/**/node_modules"],

  async infer(folder) {
    if (!folder.has("package.json")) return undefined;
    const root: Member = {
      folder: ".",
      manifest: parseOrEmpty<PackageJson>(JSON.parse, await folder.read("package.json")),
    };
    const members = await workspaceMembers(folder, root.manifest);
    const manager = managerOf(folder, root.manifest);
    const specifiers = [root, ...members].flatMap(({ manifest }) =>
      Object.values({ ...manifest.dependencies, ...manifest.devDependencies }),
    );

    const runsScripts = [root, ...members].some(
      (member) => hasScript(member, "install") || hasScript(member, "postinstall"),
    );

    return {
      manager,
      install: runsScripts || specifiers.length + members.length > 0 ? [installCommand(manager, folder)] : [],
      commands: await commandsOf(folder, manager, root, members),
      installsFromSource:
        runsScripts ||
        (manager !== "npm" && specifiers.some((specifier) => String(specifier).startsWith("file:"))),
      resolveOwnPackages: async (place) => resolveMembers(place, [root, ...members]),
    };
  },
};

async function commandsOf(
  folder: Folder,
  manager: Manager,
  root: Member,
  members: Member[],
): Promise<Recipe["commands"]> {
  const commands: Recipe["commands"] = {};
  for (const [role, names] of Object.entries(SCRIPT_NAMES) as [keyof typeof SCRIPT_NAMES, string[]][]) {
    // A package with no build script may still build as it installs.
    const candidates =
      role === "build" && exportsBuildOutput(folder, root.manifest) ? [...names, "prepare"] : names;
    const own = candidates.find((name) => hasScript(root, name));
    const shared = names.find((name) => members.some((member) => hasScript(member, name)));
    if (own)
      commands[role] = own === "test" && manager !== "bun" ? `${manager} test` : `${manager} run ${own}`;
    else if (shared) commands[role] = inEveryMember(manager, shared, folder);
  }
  if (!commands.test && (await usesNodeTest(folder))) commands.test = "node --test";
  return commands;
}

function managerOf(folder: Folder, { packageManager }: Partial<PackageJson>): Manager {
  const managers = Object.keys(LOCKFILES) as Manager[];
  return (
    managers.find((name) => String(packageManager).startsWith(`${name}@`)) ??
    managers.find((name) => LOCKFILES[name].some(folder.has)) ??
    (folder.has("pnpm-workspace.yaml") ? "pnpm" : "npm")
  );
}

function installCommand(manager: Manager, folder: Folder): string {
  const isLocked = LOCKFILES[manager].some(folder.has);
  if (manager === "npm")
    return `npm ${isLocked ? "ci" : "install --no-package-lock"} --prefer-offline --no-audit --no-fund`;
  if (!isLocked) return `${manager} install`;
  return `${manager} install ${manager === "yarn" && folder.has(".yarnrc.yml") ? "--immutable" : "--frozen-lockfile"}`;
}

function inEveryMember(manager: Manager, script: string, folder: Folder): string {
  if (manager === "pnpm") return `pnpm --recursive --no-bail --if-present run ${script}`;
  if (manager === "bun") return `bun run --filter '*' ${script}`;
  if (manager === "yarn" && folder.has(".yarnrc.yml"))
    return `yarn workspaces foreach --all --topological run ${script}`;
  // Yarn 1 stops at a member that lacks the script, and npm reads the same workspaces.
  return `npm run ${script} --workspaces --if-present`;
}

function hasScript({ manifest }: Member, name: string): boolean {
  const script = manifest.scripts?.[name];
  return typeof script === "string" && script.trim() !== "" && !script.includes("no test specified");
}

function exportsBuildOutput(folder: Folder, { main, exports }: Partial<PackageJson>): boolean {
  const targets = JSON.stringify([main, exports]).match(/[^"*]+\.[cm]?js(?=")/g) ?? [];
  return targets.some((target) => !folder.has(target));
}

async function usesNodeTest(folder: Folder): Promise<boolean> {
  const tests = folder.files.filter((file) => /(?:^test\/.+|[._-]test)\.[cm]?js$/.test(file)).slice(0, 20);
  return (await folder.readAll(tests)).some((text) => text?.includes("node:test"));
}

async function listedWorkspaces(folder: Folder, { workspaces }: Partial<PackageJson>): Promise<unknown> {
  if (!folder.has("pnpm-workspace.yaml"))
    return Array.isArray(workspaces) ? workspaces : workspaces?.packages;
  const { parseYamlFile } = await import("@bundlebox/lib-yaml");
  const file = parseYamlFile((await folder.read("pnpm-workspace.yaml")) ?? "");
  return "error" in file ? undefined : (file.value as { packages?: unknown } | null)?.packages;
}

async function workspaceMembers(folder: Folder, manifest: Partial<PackageJson>): Promise<Member[]> {
  const listed = await listedWorkspaces(folder, manifest);
  const globs = (Array.isArray(listed) ? listed : [])
    .map((glob) => String(glob).replace(/\/$/, ""))
    .filter(Boolean);
  if (globs.length === 0) return [];

  const { default: picomatch } = await import("picomatch");
  const ignore = globs.flatMap((glob) => (glob.startsWith("!") ? glob.slice(1) : []));
  const isMember = picomatch(
    globs.filter((glob) => !glob.startsWith("!")),
    { ignore },
  );
  const files = folder.files.filter(
    (file) => file.endsWith("/package.json") && isMember(path.posix.dirname(file)),
  );
  const texts = await folder.readAll(files);
  return files.map((file, at) => ({
    folder: path.posix.dirname(file),
    manifest: parseOrEmpty<PackageJson>(JSON.parse, texts[at]),
  }));
}

/** Follows Node's look-up from each package for each sibling, and for the root's own name, which tests may import. */
function resolveMembers(place: string, members: Member[]): { name: string; location: string }[] {
  const names = members.flatMap(({ manifest }) => (typeof manifest.name === "string" ? manifest.name : []));
  return members.flatMap(({ folder, manifest }) => {
    const declared = { ...manifest.dependencies, ...manifest.devDependencies };
    return names
      .filter((name) => folder === "." || name in declared)
      .flatMap((name) => {
        for (let from = path.join(place, folder); from !== path.dirname(from); from = path.dirname(from)) {
          const candidate = path.join(from, "node_modules", name);
          if (fs.existsSync(candidate)) return { name, location: fs.realpathSync(candidate) };
        }
        return [];
      });
  });
}
