// What a plugin shows in the console. It is plain data, so a plugin ships no browser code and its text stays text.
import type { Host } from "./host.ts";

export type Tone = "good" | "warn" | "bad" | "info";

/** How a value is written. A `share` is 0 to 1, a `time` is an ISO 8601 string, and `code` is set in monospace. */
export type ValueFormat = "number" | "tokens" | "usd" | "share" | "ms" | "time" | "code";

/** Null reads "unknown". */
export type PanelValue = string | number | null;

/** A word on a coloured ground, such as a status. Its column sorts by `rank`, where there is one. */
export interface Badge {
  text: string;
  tone?: Tone;
  rank?: number;
}

export interface Figure {
  label: string;
  value: PanelValue;
  format?: ValueFormat;
  note?: string;
  tone?: Tone;
}

export interface TableRow {
  /** Unique in its table, so that an open row stays open across updates. */
  key: string;
  cells: (PanelValue | Badge)[];
  /** Shown when the row is opened. */
  details?: Block[];
}

export interface TreeNode {
  label: string;
  badge?: Badge;
  note?: string;
  children?: TreeNode[];
}

export type Block = { title?: string } & (
  | { type: "figures"; figures: Figure[] }
  /** The page filters, sorts and pages the rows. */
  | { type: "table"; columns: { label: string; format?: ValueFormat }[]; rows: TableRow[] }
  /** Stacked bars. `times` are evenly spaced days (2026-01-31) or instants, and each series has a value for each. */
  | { type: "chart"; format?: ValueFormat; times: string[]; series: { label: string; values: number[] }[] }
  /** `value` out of `max`. */
  | ({ type: "meter"; max: number | null } & Figure & { value: number | null })
  | { type: "tree"; nodes: TreeNode[] }
  | { type: "code"; text: string }
  /** A sentence, and a command to try, without the binary's name. Alone in a panel, it is the empty state. */
  | { type: "note"; text: string; command?: string }
);

/** Called again whenever a ledger changes, and every few seconds while a page is open. It may only read. */
export type Panel = (host: Host) => Block[] | Promise<Block[]>;
