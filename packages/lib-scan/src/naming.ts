import { termId, termsOf } from "@bundlebox/kernel";
import type { IndexedFile } from "@bundlebox/lib-index";

const FILTER_SIZE = 1 << 20;

/** The files that hold every search term of each name, found in one pass over the index. */
export function filesNaming(files: IndexedFile[], names: string[]): Map<string, string[]> {
  const idsByName = new Map(names.map((name) => [name, termsOf(name).map(termId)]));
  const holders = new Map([...idsByName.values()].flat().map((id) => [id, new Set<string>()]));
  // Nearly every term is unwanted, and this says so faster than the map does.
  const mayBeWanted = new Uint8Array(FILTER_SIZE);
  for (const id of holders.keys()) mayBeWanted[id % FILTER_SIZE] = 1;
  for (const { path, terms } of holders.size > 0 ? files : []) {
    for (let at = 0; at < terms.length; at += 2) {
      const id = terms[at] as number;
      if (mayBeWanted[id & (FILTER_SIZE - 1)]) holders.get(id)?.add(path);
    }
  }
  return new Map(
    [...idsByName].map(([name, ids]) => {
      const sets = ids.map((id) => holders.get(id) as Set<string>).toSorted((a, b) => a.size - b.size);
      const fewest = sets[0] ?? files.map(({ path }) => path);
      return [name, [...fewest].filter((path) => sets.every((set) => set.has(path)))];
    }),
  );
}
