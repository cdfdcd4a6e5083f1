import path from "node:path";
import type { Check, Config, Environment, Step } from "@bundlebox/core";
import type { FileTree } from "@bundlebox/lib-git";
import { folderOf, NOT_THE_PROJECT, type Recipe } from "./toolchain.ts";
import { cargo, go, java, make } from "./toolchains/compiled.ts";
import { node } from "./toolchains/node.ts";
import { python } from "./toolchains/python.ts";

type GateCommands = Partial<Record<"test" | "typecheck" | "lint" | "quick" | "full", string>>;

declare module "@bundlebox/core" {
  interface Config {
    kernel: { gates: Record<string, GateCommands>; gate_timeout: number; seed: string[] };
    lanes: LaneSettings;
  }
  interface LaneSettings {
    install?: string;
    build?: string;
  }
}

export interface Project {
  managers: string[];
  install: Step[];
  /** The build first, then tests, then the rest: a linter may rewrite files. */
  checks: Check[];
  installsFromSource: boolean;
  /** .gitignore patterns for what tools leave behind. */
  litter: string[];
  /** The part of the litter that may stay from one commit to the next. */
  buildCaches: string[];
  /** Adds what points tools at the checkout in `root`. */
  environment(root: string, env: Environment): Record<string, string>;
  /** The project's own packages that would be loaded from outside `root`. */
  strayPackages(root: string, env: Environment): Promise<{ name: string; location: string }[]>;
}

const TOOLCHAINS = [node, python, go, cargo, java];
const ROLE_ORDER: Check["role"][] = ["build", "test", "check", "typecheck", "lint"];

export function isManifest(file: string): boolean {
  const name = path.posix.basename(file);
  return name === ".gitmodules" || TOOLCHAINS.some(({ manifests }) => manifests.test(name));
}

export function inRunningOrder(checks: Check[]): Check[] {
  const unique = new Map<string, Check>();
  // A gate that is also a --check counts as the --check, which is the stricter.
  for (const check of checks) {
    const key = `${check.cwd}\n${check.command}`;
    if (!unique.has(key) || (check.role === "check" && unique.get(key)?.role !== "build"))
      unique.set(key, check);
    else if (check.role === "check") unique.set(`${key}\ncheck`, check);
  }
  return [...unique.values()].toSorted((a, b) => ROLE_ORDER.indexOf(a.role) - ROLE_ORDER.indexOf(b.role));
}

/** Works out how to install, build and check a tree by reading it. Config overrides each part. */
export async function inferProject(
  tree: FileTree,
  { config, env }: { config: Config; env: Environment },
): Promise<Project> {
  const recipes = await findRecipes(tree, env);
  const inferred = recipes.flatMap(({ folder, commands }) =>
    Object.entries(commands).map(([role, command]) => ({
      role: role as Check["role"],
      command,
      cwd: folder,
    })),
  );
  const configured = Object.entries(config.kernel.gates).map(([folder, gates]) => ({
    cwd: normalFolder(folder),
    gates,
  }));
  const gates = [
    ...inferred.filter(({ role, cwd }) => role !== "build" && !configured.some((entry) => entry.cwd === cwd)),
    ...configured.flatMap(({ cwd, gates: commands }) => configuredGates(cwd, commands)),
  ];
  const builds = override(
    config.lanes.build,
    inferred.filter(({ role }) => role === "build"),
  );
  const install = [
    ...(tree.has(".gitmodules") ? [{ command: "git submodule update --init --recursive", cwd: "." }] : []),
    ...recipes.flatMap(({ folder, install: commands }) =>
      commands.map((command) => ({ command, cwd: folder })),
    ),
  ];
  const buildCaches = recipes.flatMap(({ folder, buildCache }) =>
    buildCache ? `/${path.posix.join(folder, buildCache)}` : [],
  );

  return {
    managers: [...new Set(recipes.map(({ manager }) => manager))],
    install: override(config.lanes.install, install),
    checks: inRunningOrder([...builds.map((step) => ({ ...step, role: "build" as const })), ...gates]),
    installsFromSource: recipes.some(({ installsFromSource }) => installsFromSource),
    litter: [...TOOLCHAINS.flatMap(({ litter }) => litter), ...buildCaches],
    buildCaches,
    environment(root, base) {
      const added: Record<string, string> = {};
      for (const recipe of recipes)
        Object.assign(added, recipe.environment?.(path.join(root, recipe.folder), { ...base, ...added }));
      return added;
    },
    async strayPackages(root, current) {
      const resolved = await Promise.all(
        recipes.map((recipe) => recipe.resolveOwnPackages?.(path.join(root, recipe.folder), current) ?? []),
      );
      return resolved
        .flat()
        .filter(({ location }) => !`${location}${path.sep}`.startsWith(`${root}${path.sep}`));
    },
  };
}

/** The root's toolchains; failing a test command there, a Makefile's targets; failing those, projects one or two folders down. */
async function findRecipes(tree: FileTree, env: Environment): Promise<(Recipe & { folder: string })[]> {
  const recipesIn = async (
    folder: string,
    toolchains = TOOLCHAINS,
  ): Promise<(Recipe & { folder: string })[]> => {
    const view = folderOf(tree, folder);
    const found = await Promise.all(toolchains.map((toolchain) => toolchain.infer(view, env)));
    return found.flatMap((recipe) => (recipe ? { ...recipe, folder } : []));
  };
  const recipes = await recipesIn(".");
  const hasTests = (): boolean => recipes.some(({ commands }) => commands.test);
  if (!hasTests()) recipes.push(...(await recipesIn(".", [make])));
  if (hasTests()) return recipes;

  const nested = tree.paths.filter(
    (file) => /^(?:[^/]+\/){1,2}[^/]+$/.test(file) && isManifest(file) && !NOT_THE_PROJECT.test(file),
  );
  for (const folder of new Set(nested.map((file) => path.posix.dirname(file)).toSorted())) {
    if (recipes.some((recipe) => folder.startsWith(`${recipe.folder}/`))) continue;
    recipes.push(...(await recipesIn(folder)).filter(({ commands }) => commands.test));
  }
  return recipes;
}

function configuredGates(cwd: string, { test, full, typecheck, lint, quick }: GateCommands): Check[] {
  const commands: [Check["role"], string | undefined][] = [
    ["test", test],
    ["test", full],
    ["typecheck", typecheck],
    ["lint", lint],
    [test || full ? "lint" : "test", quick],
  ];
  return commands.flatMap(([role, command]) => (command?.trim() ? { role, command, cwd } : []));
}

function override(command: string | undefined, inferred: Step[]): Step[] {
  if (command === undefined) return inferred;
  return command.trim() ? [{ command, cwd: "." }] : [];
}

function normalFolder(folder: string): string {
  return path.posix.join(".", folder.replaceAll("\\", "/"), ".").replace(/\/$/, "");
}

/** The user's own checks, which run in the folder where they were typed. */
export function userChecks(commands: string[], { root, cwd }: { root: string; cwd: string }): Check[] {
  return commands.map((command) => ({ role: "check", command, cwd: normalFolder(path.relative(root, cwd)) }));
}

/** A step as it is shown in plans and reports. */
export function describeStep({ command, cwd }: Step): string {
  return cwd === "." ? command : `${command} (in ${cwd})`;
}
