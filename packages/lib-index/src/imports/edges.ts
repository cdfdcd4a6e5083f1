// Who imports a file can be known only by resolving every import, so the edges are kept between runs.
// A file's edges hold while its content, the list of paths and the manifests stay the same.
import { createHash } from "node:crypto";
import type { Slot } from "../store.ts";
import type { ImportGraph, Index } from "../types.ts";
import type { Tree } from "./tree.ts";

/** Raised whenever a resolver would answer differently. */
const REVISION = 2;

/** Files are numbered by their position in the index. */
export interface Edges {
  layout: string;
  hashes: string;
  /** Where each file's targets end. */
  ends: Uint32Array;
  targets: Uint32Array;
}

export function edgesOf(
  { files }: Index,
  tree: Tree,
  importsOf: ImportGraph["importsOf"],
  slot: Slot<Edges>,
): Pick<ImportGraph, "importersOf" | "importerCount"> {
  const { paths } = tree;
  const rows = new Map<string, number>();
  paths.forEach((path, row) => rows.set(path, row));
  const layout = createHash("sha1")
    .update(`${REVISION} ${tree.fingerprint} ${paths.join("\0")}`)
    .digest("hex");
  const hashes = files.map(({ hash }) => hash).join();

  const refresh = (earlier: Edges | undefined): Edges => {
    const earlierHashes = earlier?.hashes.split(",") ?? [];
    const targets: number[] = [];
    const ends = new Uint32Array(files.length);
    files.forEach(({ path, hash, language }, row) => {
      if (earlier && earlierHashes[row] === hash) {
        for (let at = earlier.ends[row - 1] ?? 0; at < (earlier.ends[row] ?? 0); at++)
          targets.push(earlier.targets[at] ?? 0);
      } else if (language) {
        for (const target of new Set(importsOf(path).flatMap((found) => found.files)))
          if (target !== path && rows.has(target)) targets.push(rows.get(target) ?? 0);
      }
      ends[row] = targets.length;
    });
    const fresh = { layout, hashes, ends, targets: Uint32Array.from(targets) };
    slot.write(fresh);
    return fresh;
  };
  const stored = slot.read();
  const usable = stored?.layout === layout ? stored : undefined;
  const { ends, targets } = usable?.hashes === hashes ? usable : refresh(usable);

  const counts = new Uint32Array(files.length);
  for (let at = 0; at < targets.length; at++) counts[targets[at] as number]!++;
  return {
    importerCount: (path) => counts[rows.get(path) ?? -1] ?? 0,
    importersOf(path) {
      const target = rows.get(path) ?? -1;
      const importers: string[] = [];
      for (let row = 0, at = targets.indexOf(target); at >= 0; at = targets.indexOf(target, at + 1)) {
        while ((ends[row] ?? Infinity) <= at) row++;
        importers.push(paths[row] ?? "");
      }
      return importers;
    },
  };
}
