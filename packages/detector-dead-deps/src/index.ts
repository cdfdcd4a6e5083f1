import { posix } from "node:path";
import type { Detector, ProjectView, SourceFile } from "@bundlebox/core";
import {
  DEPENDENCY_FILES,
  type Fact,
  type Inventory,
  locate,
  openInventory,
  readDependencyFile,
} from "@bundlebox/lib-deps";
import { lineAt, lineSpan } from "@bundlebox/lib-detect";
import { cargoSuspects, isUsedFromOutside, uninherited } from "./cargo.ts";
import { goSuspects } from "./go.ts";
import * as node from "./node/index.ts";
import * as python from "./python/index.ts";
import { removalCommand } from "./removal.ts";
import { type Entry, withoutSigns } from "./search.ts";

/** A comment that says why an entry is there. */
const REASON =
  /(?:#|\/\/).*(?:\b(?:pin\w*|transitive\w*|indirect\w*|cve|security|vulnerab\w+|needed|needs|required|workaround|force[sd]?|features?|used|keep|minimal|msrv)\b|https?:|[<>]=?\s*\d)/i;

export default {
  severity: "low",
  precision: "heuristic",
  needsEveryFile: true,
  messages: { unused: "{{name}} is declared but never used" },
  files: DEPENDENCY_FILES,
  collect: readDependencyFile,

  async checkProject({ project, report }, collected) {
    const inventory = await openInventory(project, collected);
    const unused = await withoutExplained(project, await unusedEntries(project, inventory));
    for (const entry of unused.toSorted((a, b) => a.path.localeCompare(b.path) || a.start - b.start)) {
      const { path, name, place, line, text, isCertain } = entry;
      const list = typeof place === "number" ? [] : place.slice(0, -1);
      const command = await removalCommand(project, entry);
      report({
        messageId: "unused",
        data: command ? { name, command } : { name, place: JSON.stringify(place) },
        path,
        line,
        evidence: text,
        key: [...list, name].join(" "),
        fixHint: `Check that nothing loads it by a computed name, then ${command ? `run \`${command}\`` : "delete the entry"}.`,
        ...(isCertain && { precision: "exact" }),
      });
    }
  },
} satisfies Detector<Fact>;

interface PlacedEntry extends Entry {
  start: number;
  line: number;
  text: string;
}

/** Finds each entry in its file, and drops those that a comment there accounts for. */
async function withoutExplained(project: ProjectView, entries: Entry[]): Promise<PlacedEntry[]> {
  const placed: PlacedEntry[] = [];
  for (const entry of entries) {
    const file = await project.read(entry.path);
    if (!file) continue;
    const { name, place } = entry;
    const span =
      typeof place === "number" ? lineSpan(file.text, place) : (await locate(file, place))?.spans[0];
    const start = span?.start ?? 0;
    const line = lineAt(file.text, start);
    if (!isExplained(file, line))
      placed.push({ ...entry, start, line, text: file.lines[line - 1]?.trim() ?? name });
  }
  return placed;
}

async function unusedEntries(project: ProjectView, inventory: Inventory): Promise<Entry[]> {
  const suspects = [
    ...node.nodeSuspects(project, inventory),
    ...(await python.pythonSuspects(project, inventory)),
    ...cargoSuspects(project, inventory),
    ...(await goSuspects(project)),
  ];
  const settings = new Map<string, string>([
    ...inventory
      .manifests("package.json")
      .map((manifest) => [manifest.path, node.settingsOf(manifest)] as const),
    ...inventory
      .manifests("pyproject.toml")
      .map((manifest) => [manifest.path, python.settingsOf(manifest)] as const),
  ]);

  // These last checks cost more, and few suspects get this far.
  let mayProvideImport: ((entry: Entry) => boolean) | undefined;
  const isCleared = async (entry: Entry): Promise<boolean> => {
    const name = posix.basename(entry.path);
    if (name === "go.mod") return false;
    if (name === "Cargo.toml") return isUsedFromOutside(project, entry);
    const manifest = inventory.manifest(posix.dirname(entry.path), name);
    if (manifest && name === "package.json") return node.isInstalledPeer(project, manifest, entry.name);
    mayProvideImport ??= await python.mayProvideImport(project, inventory);
    return mayProvideImport(entry);
  };
  const unused = uninherited(project, inventory);
  for (const entry of await withoutSigns(project, suspects, settings))
    if (!(await isCleared(entry))) unused.push(entry);
  return unused;
}

function isExplained({ path, lines }: SourceFile, line: number): boolean {
  if (path.endsWith(".json")) return false;
  let first = line - 1;
  while (/^\s*(?:#|\/\/)/.test(lines[first - 1] ?? "")) first--;
  return lines.slice(first, line).some((text) => REASON.test(text.replaceAll(/"[^"]*"/g, "")));
}
