import { posix } from "node:path";
import type { Detector, ProjectView, Report, SourceFile } from "@bundlebox/core";
import {
  DEPENDENCY_FILES,
  type Fact,
  type Inventory,
  type KeyPath,
  lineOf,
  type Lockfile,
  type Manifest,
  openInventory,
  readDependencyFile,
  type Tool,
} from "@bundlebox/lib-deps";
import { escapeRegExp } from "@bundlebox/lib-detect";
import type { Difference, Drift } from "./compare.ts";
import { unlockedApplications } from "./unlocked.ts";

const RELOCK: Record<Tool, string> = {
  npm: "npm install --package-lock-only",
  pnpm: "pnpm install --lockfile-only",
  yarn: "yarn install",
  berry: "yarn install --mode=update-lockfile",
  cargo: "cargo update --workspace",
  uv: "uv lock",
  poetry: "poetry lock",
};

export default {
  severity: "medium",
  precision: "exact",
  reportOnly: true,
  textOnly: true,
  messages: {
    drift: "{{lockfile}} is out of step: {{summary}}",
    unreadable: "{{name}} does not parse: {{error}}",
    unlocked: "An application with no lockfile",
  },
  files: DEPENDENCY_FILES,
  collect: readDependencyFile,

  async checkProject({ project, report }, collected) {
    const inventory = await openInventory(project, collected);
    // Fixtures are often broken on purpose. A lockfile goes by its manifest, as it may be marked generated.
    const isOwn = ({ folder, name }: { folder: string; name: string }): boolean =>
      project.file(posix.join(folder, manifestFor(name)))?.role === "other";

    for (const { path, name, error } of inventory.unreadable.filter(isOwn)) {
      // A manifest that holds a placeholder is a template for another project.
      if (name === manifestFor(name) && /\{\{|\{%|<%/.test((await project.read(path))?.text ?? "")) continue;
      const fixHint = "Restore it from git, or resolve the conflict, then run the package manager's install.";
      report({
        messageId: "unreadable",
        data: { name, error },
        path,
        line: 1,
        evidence: error,
        key: name,
        fixHint,
      });
    }
    for (const lock of inventory.lockfiles.filter(isOwn)) {
      const byManifest = new Map<Manifest, Difference[]>();
      for (const { manifest, differences } of await driftOf(lock, inventory, project))
        if (differences.length > 0)
          byManifest.set(manifest, [...(byManifest.get(manifest) ?? []), ...differences]);
      for (const [manifest, differences] of byManifest)
        report(await reportOf(lock, { manifest, differences }, project));
    }
    for (const { path } of await unlockedApplications(project, inventory)) {
      const fixHint = "Run the package manager's install, and commit the lockfile that it writes.";
      const evidence = "Its dependencies can resolve to other versions on each install.";
      report({ messageId: "unlocked", path, line: 1, evidence, severity: "low", fixHint });
    }
  },
} satisfies Detector<Fact>;

function manifestFor(name: string): string {
  if (name.startsWith("Cargo.")) return "Cargo.toml";
  return /^(?:uv|poetry|pyproject)\./.test(name) ? "pyproject.toml" : "package.json";
}

async function driftOf(lock: Lockfile, inventory: Inventory, project: ProjectView): Promise<Drift[]> {
  const root = inventory.manifest(lock.folder, manifestFor(lock.name));
  if (!root) return [];
  if (lock.tool === "cargo") return (await import("./cargo.ts")).cargoDrift(lock, root, inventory);
  if (lock.tool === "uv") return (await import("./uv.ts")).uvDrift(lock, root, inventory);
  if (lock.tool === "poetry") return (await import("./poetry.ts")).poetryDrift(lock, root, project);
  return (await import("./node.ts")).nodeDrift(lock, root, inventory, project);
}

/** One finding for a manifest, since one command closes all of its differences. */
async function reportOf(
  lock: Lockfile,
  { manifest, differences }: Drift,
  project: ProjectView,
): Promise<Report> {
  const [first, ...rest] = differences as [Difference, ...Difference[]];
  const file = await project.read(manifest.path);
  const keys = differences.find((difference) => difference.keys)?.keys;
  return {
    messageId: "drift",
    data: {
      lockfile: lock.path,
      tool: lock.tool,
      summary: first.text + (rest.length > 0 ? `, and ${rest.length} more` : ""),
    },
    path: manifest.path,
    line: file && keys ? await lineIn(file, keys) : 1,
    evidence: differences.map(({ text }) => text).join("\n"),
    key: lock.path,
    severity: differences.every(({ isHarmless }) => isHarmless) ? "low" : "medium",
    fixHint: `Run \`${RELOCK[lock.tool]}\`${lock.folder === "." ? "" : ` in ${lock.folder}`}, and commit ${lock.name}.`,
  };
}

/** A lone key is one of pnpm's settings, which may stand in several tables of two files. */
function lineIn(file: SourceFile, keys: KeyPath): Promise<number> | number {
  if (keys.length > 1) return lineOf(file, keys);
  const key = new RegExp(String.raw`(?:^|[\s{])["']?${escapeRegExp(String(keys[0]))}["']?\s*:`);
  return file.lines.findLastIndex((line) => key.test(line)) + 1 || 1;
}
