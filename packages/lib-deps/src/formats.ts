// Parsers load on first use: a rescan takes its facts from the cache and needs none.
import { withinDepth } from "@bundlebox/core/internal";
import { type Table, tableAt } from "@bundlebox/lib-detect";

export function parseJson(text: string): Table {
  return tableAt(withinDepth(JSON.parse(text)));
}

export async function parseToml(text: string): Promise<Table> {
  const { parse } = await import("smol-toml");
  return withinDepth(parse(text));
}

/** The last document, with every scalar as text, so that a version such as 1.10 stays as written. */
export async function parseYaml(text: string): Promise<Table> {
  const { loadAll, FAILSAFE_SCHEMA, types } = (await import("js-yaml")) as typeof import("js-yaml") & {
    types: { merge: import("js-yaml").Type };
  };
  return tableAt(loadAll(text, null, { schema: FAILSAFE_SCHEMA.extend({ implicit: [types.merge] }) }).at(-1));
}
