import type { Usage } from "@bundlebox/core";

export type TapeItem =
  /** `from` names the person, in a conversation that has several. */
  | { kind: "message"; role: "user" | "assistant"; text: string; from?: string }
  /** `provider` is whatever the model's API wants back with the call, such as a signature. */
  | {
      kind: "tool-call";
      call: string;
      tool: string;
      input: unknown;
      by: "agent" | "person";
      provider?: unknown;
    }
  | { kind: "tool-result"; call: string; tool: string; text: string; isError: boolean }
  /** The whole of a result that was too large for a view. */
  | { kind: "spill"; call: string; text: string }
  /**
   * A view starts at the latest anchor, with its summary and those of its `links` (`name` or `tape#name`).
   * One with `maskBefore` starts no view: it masks the results before that id.
   */
  | { kind: "anchor"; name: string; summary?: string; links?: string[]; maskBefore?: number }
  /** One model call, once it has answered. */
  | { kind: "step"; agent: string; model: string; used: Usage | null; ms: number }
  | { kind: "error"; text: string }
  /** A plugin's own record, which no model sees. */
  | { kind: "event"; name: string; data?: unknown };

/** `id` is the entry's place on its tape, from 1, and `time` is ISO text. */
export type TapeEntry<Kind extends TapeItem["kind"] = TapeItem["kind"]> = TapeItem & {
  kind: Kind;
  id: number;
  time: string;
};

export interface TapeQuery<Kind extends TapeItem["kind"] = TapeItem["kind"]> {
  /** Ids, both exclusive. */
  after?: number;
  before?: number;
  kinds?: readonly Kind[];
  newestFirst?: boolean;
  limit?: number;
}

export interface TapeSearch {
  /** Every tape when absent. */
  tape?: string;
  text: string;
  kinds?: readonly TapeItem["kind"][];
  limit: number;
}

export interface TapeHit {
  tape: string;
  id: number;
  time: string;
  kind: TapeItem["kind"];
  snippet: string;
}

export interface TapeStore {
  /** The items are stored for good when this resolves, to the id of the last. */
  append(tape: string, items: readonly (TapeItem & { time: string })[]): Promise<number>;
  /** Oldest first, unless `newestFirst` is set. A tape that does not exist is empty. */
  read(tape: string, query: TapeQuery): Promise<TapeEntry[]>;
  list(): Promise<{ name: string; entries: number; updated: string }[]>;
  /** For a store with an index; any other is scanned. Newest first. */
  search?(search: TapeSearch): Promise<TapeHit[]>;
}

/** What a model is shown. Every call in it has a result, and every result a call. */
export interface TapeView {
  /** The anchor that it starts at, with the summaries of those that it links to. */
  anchor?: TapeEntry<"anchor"> & { linked: { name: string; summary: string }[] };
  entries: TapeEntry<"message" | "tool-call" | "tool-result">[];
  /** The results before this id are masked. */
  maskedBefore: number;
}

/** One conversation's record. Secrets are masked on the way in, and nothing is ever rewritten. */
export interface Tape {
  name: string;
  /** Resolves to the id of the last item. */
  append(...items: (TapeItem & { time?: string })[]): Promise<number>;
  read<Kind extends TapeItem["kind"]>(query?: TapeQuery<Kind>): Promise<TapeEntry<Kind>[]>;
  /** From the latest anchor, or from the one that is named until the next. */
  view(anchor?: string): Promise<TapeView>;
  handoff(anchor: { name: string; summary?: string; links?: string[] }): Promise<number>;
  /** Starts another tape from this one's view. */
  fork(name: string): Promise<Tape>;
  search(text: string, options?: Partial<Pick<TapeSearch, "kinds" | "limit">>): Promise<TapeHit[]>;
}
