import { termId, termsOf } from "@bundlebox/kernel";
import type { IndexedFile } from "@bundlebox/lib-index";

/** The files that hold every search term of each name, found in one pass over the index. */
export function filesNaming(files: IndexedFile[], names: string[]): Map<string, string[]> {
  const idsByName = new Map(names.map((name) => [name, termsOf(name).map(termId)]));
  const holders = new Map([...idsByName.values()].flat().map((id) => [id, new Set<string>()]));
  const wanted = Uint32Array.from(holders.keys()).toSorted();
  for (const { path, terms } of wanted.length > 0 ? files : []) {
    for (const id of common(wanted, terms)) holders.get(id)?.add(path);
  }
  return new Map(
    [...idsByName].map(([name, ids]) => {
      const sets = ids.map((id) => holders.get(id) as Set<string>).toSorted((a, b) => a.size - b.size);
      const fewest = sets[0] ?? files.map(({ path }) => path);
      return [name, [...fewest].filter((path) => sets.every((set) => set.has(path)))];
    }),
  );
}

/** The ids in both. Each list is sorted, so whichever is behind can leap ahead. `terms` pairs each id with a count. */
function common(wanted: Uint32Array, terms: Uint32Array): number[] {
  const found: number[] = [];
  const termCount = terms.length / 2;
  for (let next = 0, term = 0; next < wanted.length && term < termCount;) {
    const want = wanted[next] as number;
    const have = terms[term * 2] as number;
    if (want > have) term = firstAtLeast(terms, 2, term + 1, want);
    else if (want < have) next = firstAtLeast(wanted, 1, next + 1, have);
    else found.push(wanted[next++] as number);
  }
  return found;
}

function firstAtLeast(sorted: Uint32Array, stride: number, from: number, id: number): number {
  let low = from;
  for (let high = sorted.length / stride; low < high;) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle * stride] as number) < id) low = middle + 1;
    else high = middle;
  }
  return low;
}
