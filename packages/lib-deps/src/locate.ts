// Values are read with fast parsers that keep no positions. These slower ones run only for a finding or a fix.
import type { SourceFile } from "@bundlebox/core";
import { lineAt } from "@bundlebox/lib-detect";
import type { AST } from "toml-eslint-parser";

export type KeyPath = (string | number)[];

export interface Span {
  start: number;
  end: number;
}

export interface Place {
  /** A TOML entry may be spread over several dotted keys. */
  spans: Span[];
  /** Set where commas separate the entry from its neighbours. `inside` is the room between the brackets. */
  list?: { items: Span[]; inside: Span };
}

/** Where an entry of a JSON or TOML file stands, with its key. */
export function locate({ path, text }: SourceFile, keys: KeyPath): Promise<Place | undefined> {
  return path.endsWith(".json") ? inJson(text, keys) : inToml(text, keys);
}

export async function lineOf(file: SourceFile, keys: KeyPath): Promise<number> {
  return lineAt(file.text, (await locate(file, keys))?.spans[0]?.start ?? 0);
}

async function inJson(text: string, keys: KeyPath): Promise<Place | undefined> {
  const { findNodeAtLocation, parseTree } = await import("jsonc-parser");
  const root = parseTree(text);
  const property = root && findNodeAtLocation(root, keys)?.parent;
  if (!property?.parent) return undefined;
  const spanOf = ({ offset, length }: typeof property): Span => ({ start: offset, end: offset + length });
  const items = property.parent.children?.map(spanOf) ?? [];
  return { spans: [spanOf(property)], list: { items, inside: within(spanOf(property.parent)) } };
}

type Holder = AST.TOMLTopLevelTable | AST.TOMLTable | AST.TOMLInlineTable | AST.TOMLArray;

async function inToml(text: string, keys: KeyPath): Promise<Place | undefined> {
  const { getStaticTOMLValue, parseTOML } = await import("toml-eslint-parser");
  const spanOf = ({ range: [start, end] }: AST.TOMLNode): Span => ({ start, end });
  const place: Place = { spans: [] };
  const visit = (holder: Holder, above: KeyPath): void => {
    const children = holder.type === "TOMLArray" ? holder.elements : holder.body;
    for (const [index, child] of children.entries()) {
      const isPair = child.type === "TOMLKeyValue";
      const path =
        child.type === "TOMLTable"
          ? child.resolvedKey
          : [...above, ...(isPair ? getStaticTOMLValue(child.key) : [index])];
      if (path.some((key, at) => at < keys.length && key !== keys[at])) continue;
      const value = isPair ? child.value : child;
      if (path.length >= keys.length) {
        place.spans.push(spanOf(child));
        if (holder.type === "TOMLArray" || holder.type === "TOMLInlineTable")
          place.list = { items: children.map(spanOf), inside: within(spanOf(holder)) };
      } else if (value.type !== "TOMLValue") visit(value, path);
    }
  };
  visit(parseTOML(text, { tomlVersion: "1.1" }).body[0], []);
  return place.spans.length > 0 ? place : undefined;
}

function within({ start, end }: Span): Span {
  return { start: start + 1, end: end - 1 };
}
