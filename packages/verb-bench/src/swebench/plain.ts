// The baseline: textbook BM25 over the same terms, kept apart from the ranker so that tuning one cannot move the other.
import type { Region } from "@bundlebox/core";
import { countTerms } from "@bundlebox/kernel";
import { type Index, isTestPath } from "@bundlebox/lib-index";
import { splitLines } from "@bundlebox/lib-text";

const [K1, B] = [1.2, 0.75];
const FILES_TO_OPEN = 5;
const WINDOW = 40;

export interface Passage extends Region {
  /** As a brief would quote it. */
  text: string;
}

/** Ranks the source files that are not tests, then the functions and remaining stretches of the best five. */
export async function plainSearch(
  index: Index,
  text: string,
): Promise<{ files: string[]; passages: Passage[] }> {
  const query = countTerms(text);
  const sources = index.files.filter(({ path, language }) => language && !isTestPath(path));
  const files = ranked(query, sources, ({ terms }) => terms);
  const best = files.slice(0, FILES_TO_OPEN);
  const texts = await index.read(best.map(({ path }) => path));
  const passages = best.flatMap(({ path, outline }, at) => {
    const lines = splitLines(texts[at] ?? "");
    const cut: Passage[] = [];
    let next = 1;
    const addUpTo = (endLine: number, symbol?: string): void => {
      const body = lines.slice(next - 1, endLine).map((line, offset) => `${next + offset}\t${line}\n`);
      cut.push({ path, startLine: next, endLine, symbol, text: `${path}\n${body.join("")}` });
      next = endLine + 1;
    };
    const windowsUpTo = (lastLine: number): void => {
      for (let start = next; start <= lastLine; start += WINDOW)
        addUpTo(Math.min(start + WINDOW - 1, lastLine));
    };
    for (const { name, kind, startLine, endLine } of outline().declarations) {
      if (startLine < next || (kind !== "function" && kind !== "method")) continue;
      windowsUpTo(startLine - 1);
      addUpTo(endLine, name);
    }
    windowsUpTo(lines.length);
    return cut;
  });
  return {
    files: files.map(({ path }) => path),
    passages: ranked(query, passages, (passage) => countTerms(passage.text)),
  };
}

/** Queries and documents are pairs of term id and count. */
function ranked<Item>(query: Uint32Array, items: Item[], termsOf: (item: Item) => Uint32Array): Item[] {
  const asked = new Map<number, number>();
  for (let at = 0; at < query.length; at += 2) asked.set(query[at] as number, query[at + 1] as number);
  const holders = new Map<number, number>();
  const documents = items.map((item) => {
    const terms = termsOf(item);
    const found: [id: number, count: number][] = [];
    let length = 0;
    for (let at = 0; at < terms.length; at += 2) {
      const id = terms[at] as number;
      length += terms[at + 1] as number;
      if (!asked.has(id)) continue;
      found.push([id, terms[at + 1] as number]);
      holders.set(id, (holders.get(id) ?? 0) + 1);
    }
    return { item, found, length };
  });
  const average = documents.reduce((sum, { length }) => sum + length, 0) / documents.length;
  const scored = documents.map(({ item, found, length }) => {
    const score = found.reduce((sum, [id, count]) => {
      const held = holders.get(id) ?? 0;
      const rarity = Math.log(1 + (documents.length - held + 0.5) / (held + 0.5));
      return (
        sum +
        ((asked.get(id) ?? 0) * rarity * count * (K1 + 1)) / (count + K1 * (1 - B + (B * length) / average))
      );
    }, 0);
    return { item, score };
  });
  return scored
    .filter(({ score }) => score > 0)
    .toSorted((a, b) => b.score - a.score)
    .map(({ item }) => item);
}
