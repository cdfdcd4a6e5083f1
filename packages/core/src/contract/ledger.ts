import type { Attempt, Evidence, Finding, Plan, Unit, Usage, Verdict } from "./work.ts";

/** The data of each entry type. Plugins add theirs by module augmentation. */
export interface EntryTypes {
  "finding.seen": { root: string; finding: Finding };
  "finding.resolved": { root: string; id: string };
  "scan.finished": { root: string; ran: string[]; open: number; fingerprint?: string };
  "units.compiled": { id: string; root: string; base: string; units: Unit[] };
  "run.planned": Plan;
  /** A process has taken charge of the lane. `tag` marks everything that it starts there. */
  "lane.claimed": { lane: string; owner: { pid: number; started: string; host: string }; tag: string };
  "attempt.started": { lane: string; number: number; agent: string };
  "attempt.usage": { lane: string; call: string; used: Usage; sessionId?: string };
  "attempt.finished": { lane: string; attempt: Attempt };
  /** The lane's work so far is safe in this commit. */
  "lane.committed": { lane: string; head: string };
  "lane.finished": { lane: string; head: string | null; verdict: Verdict; evidence: Evidence[] };
}

/** `seq` gives the order. Importing older entries may raise it, so never store one. */
export type Entry<Type extends keyof EntryTypes = keyof EntryTypes> = {
  [T in Type]: { seq: number; time: string; stream: string; type: T; version: number; data: EntryTypes[T] };
}[Type];

export interface Rows<Row> {
  get(key: string): Row | undefined;
  set(key: string, row: Row): void;
}

/** Current state, derived from entries. Raising `version` rebuilds it from the first entry. */
export interface Projection<Row, Type extends keyof EntryTypes = keyof EntryTypes> {
  name: string;
  version: number;
  types: readonly Type[];
  apply(rows: Rows<Row>, entry: Entry<Type>): void;
}

export interface Ledger {
  /** Adds one entry for each item of `data`. They are on disk when this returns. */
  append<Type extends keyof EntryTypes>(
    stream: string,
    type: Type,
    data: EntryTypes[Type] | EntryTypes[Type][],
    schemaVersion?: number,
  ): void;
  /** Oldest first, unless `newestFirst` is set. */
  read<Type extends keyof EntryTypes>(query: {
    stream?: string;
    types?: readonly Type[];
    newestFirst?: boolean;
    limit?: number;
  }): Entry<Type>[];
  /** Brings a projection up to date and returns the rows whose key starts with `prefix`, oldest first. */
  project<Row, Type extends keyof EntryTypes>(projection: Projection<Row, Type>, prefix?: string): Row[];
  /** Throws, with the cause, when the stored history cannot be read, or with `writable`, added to. */
  require(access: "readable" | "writable"): void;
}
