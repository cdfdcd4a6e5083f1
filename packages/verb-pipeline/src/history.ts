// What is known of each stage's last run, and of each gear's.
import type { Host, Projection } from "@bundlebox/core";
import { type Episode, episodeStream } from "@bundlebox/lib-learning";
import type { Facts } from "./facts.ts";

declare module "@bundlebox/core" {
  interface EntryTypes {
    "pipeline.finished": { run: string; gear: string; status: RunStatus };
  }
}

export type RunStatus = "passed" | "failed" | "interrupted";

export interface Memo {
  /** Of its inputs; null when one of them could not be read. */
  fingerprint: string | null;
  checkout: string;
  /** Of its result. */
  digest: string;
  facts: Facts;
}

export interface StageEpisode extends Episode {
  key: string;
  memo?: Memo;
  skippedAs?: "absent" | "gated" | "fresh" | "resumed" | "unlikely";
}

export interface LastRun {
  /** Absent once it has failed. */
  memo?: Memo;
  time: string;
  /** The gear that was asked for. */
  gear: string;
  wasUseful: boolean;
  /** How it has been skipped since, and how often. */
  skips: Partial<Record<NonNullable<StageEpisode["skippedAs"]>, number>>;
}

const STAGES: Projection<LastRun & { key: string }, "episode.recorded"> = {
  name: "stages",
  version: 1,
  types: ["episode.recorded"],
  apply(rows, { stream, time, data }) {
    const { key, status, gear = "", memo, isUseful = false, skippedAs } = data as StageEpisode;
    if (data.kind !== "stage") return;
    const id = `${stream}\n${key}`;
    const last = rows.get(id);
    if (status === "ran" || status === "failed")
      rows.set(id, { key, memo, time, gear, wasUseful: isUseful, skips: {} });
    else if (last && skippedAs)
      rows.set(id, { ...last, skips: { ...last.skips, [skippedAs]: (last.skips[skippedAs] ?? 0) + 1 } });
  },
};

const PASSES: Projection<{ gear: string; time: string }, "pipeline.finished"> = {
  name: "gear-passes",
  version: 1,
  types: ["pipeline.finished"],
  apply(rows, { stream, time, data: { gear, status } }) {
    if (status === "passed") rows.set(`${stream}\n${gear}`, { gear, time });
  },
};

export function lastRuns(host: Host): Map<string, LastRun> {
  return new Map(host.ledger.project(STAGES, `${episodeStream(host)}\n`).map((row) => [row.key, row]));
}

/** When the gear last ran to its end, or "". */
export function lastPass(host: Host, gear: string): string {
  return host.ledger.project(PASSES, `${episodeStream(host)}\n`).find((row) => row.gear === gear)?.time ?? "";
}
