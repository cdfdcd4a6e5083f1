// A page as its accessibility tree tells it: one row for each thing that can be read or used.
import { clip } from "@bundlebox/lib-text";
import type { SerializedAXNode } from "puppeteer-core";

const STATES = ["disabled", "checked", "expanded", "required", "invalid"] as const;
const WITHOUT_CONTENT = new Set(["RootWebArea", "InlineTextBox", "LineBreak", "generic", "none"]);
const SHOWN_LENGTH = 200;

export interface Row extends Pick<SerializedAXNode, (typeof STATES)[number]> {
  role: string;
  name: string;
  value?: string;
}

export function rowsOf(node: SerializedAXNode | null, parent?: Row): Row[] {
  if (!node) return [];
  const row: Row = {
    role: node.role === "StaticText" ? "text" : node.role,
    name: node.name?.trim() ?? "",
    ...(node.value !== undefined && node.value !== "" && { value: String(node.value) }),
    ...Object.fromEntries(
      STATES.flatMap((state) => (node[state] === undefined ? [] : [[state, node[state]]])),
    ),
  };
  const isEcho =
    row.role === "text" && (!row.name || row.name === parent?.name || row.name === parent?.value);
  const isShown = !isEcho && !WITHOUT_CONTENT.has(row.role);
  return [
    ...(isShown ? [row] : []),
    ...(node.children ?? []).flatMap((child) => rowsOf(child, isShown ? row : parent)),
  ];
}

/** As multisets: moving a row changes nothing, and a second copy of one is an addition. */
export function diffRows(before: Row[], after: Row[]): { added: Row[]; removed: Row[] } {
  return { added: without(after, before), removed: without(before, after) };
}

function without(rows: Row[], others: Row[]): Row[] {
  const left = new Map<string, number>();
  for (const key of others.map((row) => JSON.stringify(row))) left.set(key, (left.get(key) ?? 0) + 1);
  return rows.filter((row) => {
    const key = JSON.stringify(row);
    const copies = left.get(key) ?? 0;
    left.set(key, copies - 1);
    return copies <= 0;
  });
}

export function describeRow(row: Row): string {
  const quote = (text: string): string => JSON.stringify(clip(text, SHOWN_LENGTH));
  const states = STATES.flatMap((state) => {
    const value = row[state];
    if (value === undefined) return [];
    if (value === false) return `not ${state}`;
    return value === true || value === "true" ? state : `${state}: ${value}`;
  });
  return [
    row.role,
    row.name && quote(row.name),
    row.value && `= ${quote(row.value)}`,
    states.length > 0 && `[${states.join(", ")}]`,
  ]
    .filter(Boolean)
    .join(" ");
}
