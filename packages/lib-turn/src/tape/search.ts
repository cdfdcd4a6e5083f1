import type { Host } from "@bundlebox/core";
import type { TapeEntry, TapeHit, TapeQuery, TapeSearch, TapeStore } from "../contract/tape.ts";
import { nearWords, phrasesOf, SEARCHED_KINDS, snippetOf, termsOf, textOf } from "./terms.ts";

const PAGE = 1000;

export async function searchTapes(host: Host, store: TapeStore, request: TapeSearch): Promise<TapeHit[]> {
  const hits = await (store.search ? store.search(request) : scan(store, request));
  return (await host.hooks.waterfall("tapeSearch", hits, request)).slice(0, request.limit);
}

/** Reads a page at a time, so that memory does not grow with the tape. */
export async function* entriesOf(
  store: TapeStore,
  tape: string,
  query: Omit<TapeQuery, "limit"> = {},
): AsyncIterable<TapeEntry> {
  let range = query;
  for (;;) {
    const page = await store.read(tape, { ...range, limit: PAGE });
    if (page.length === 0) return;
    yield* page;
    range = { ...range, [query.newestFirst ? "before" : "after"]: page.at(-1)?.id };
  }
}

/** Gives what an index would, by reading everything. Near words count only when nothing matches exactly. */
async function scan(
  store: TapeStore,
  { tape, text, kinds = SEARCHED_KINDS, limit }: TapeSearch,
): Promise<TapeHit[]> {
  const names = tape === undefined ? (await store.list()).map(({ name }) => name) : [tape];
  const phrases = phrasesOf(text);
  if (phrases.length === 0) return [];
  for (const wanted of [
    phrases.map((phrase) => [phrase]),
    phrases.map((phrase) => [phrase, ...nearWords(phrase)]),
  ]) {
    const hits: TapeHit[] = [];
    for (const name of names) {
      const most = hits.length + limit;
      for await (const entry of entriesOf(store, name, { kinds, newestFirst: true })) {
        const terms = ` ${termsOf(textOf(entry)).join(" ")} `;
        const found = wanted.flatMap(
          (choices) => choices.find((phrase) => terms.includes(` ${phrase} `)) ?? [],
        );
        if (found.length < wanted.length) continue;
        const { id, time, kind } = entry;
        if (hits.push({ tape: name, id, time, kind, snippet: snippetOf(entry, found) }) === most) break;
      }
    }
    if (hits.length > 0) return hits.toSorted((a, b) => b.time.localeCompare(a.time)).slice(0, limit);
  }
  return [];
}
