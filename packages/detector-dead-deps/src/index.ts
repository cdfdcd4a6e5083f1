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
    const unused: (Entry & { start: number; line: number; file: SourceFile })[] = [];
    for (const entry of await unusedEntries(project, inventory)) {
      const file = await project.read(entry.path);
      if (!file) continue;
      const { place } = entry;
      const start =
        typeof place === "number"
          ? lineSpan(file.text, place).start
          : ((await locate(file, place))?.spans[0]?.start ?? 0);
      const line = lineAt(file.text, start);
      if (!isExplained(file, line)) unused.push({ ...entry, start, line, file });
    }

    for (const entry of unused.toSorted((a, b) => a.path.localeCompare(b.path) || a.start - b.start)) {
      const { path, name, place, line, file, isCertain } = entry;
      const list = typeof place === "number" ? [] : place.slice(0, -1);
      const command = await removalCommand(project, entry);
      const alike = unused.filter(
        (other) => other.path === path && String(other.place).startsWith(`${list.join()},`),
      );
      report({
        messageId: "unused",
        data: {
          name,
          ...(command
            ? { command }
            : {
                place: JSON.stringify(place),
                unusedAbove: alike.filter(({ start }) => start < entry.start).length,
              }),
        },
        path,
        line,
        evidence: file.lines[line - 1]?.trim() ?? name,
        key: [...list, name].join(" "),
        fixHint: `Check that nothing loads it by a computed name, then ${command ? `run \`${command}\`` : "delete the entry"}.`,
        ...(isCertain && { precision: "exact" }),
      });
    }
  },
} satisfies Detector<Fact>;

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
