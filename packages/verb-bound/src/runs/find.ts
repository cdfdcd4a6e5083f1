import { type Host, type Projection, suggest, UserError } from "@bundlebox/core";
import { type EventFields, idOf, type LineageEvent } from "@bundlebox/lib-bound";
import type { Assurance, Decision } from "@bundlebox/lib-verdict";
import { refusal } from "../errors.ts";

export const SCHEMA_VERSION = "2.0";

export const RUN_FLAG = {
  type: "string",
  default: "latest",
  summary: "The run's id, or a lane's",
} as const;
export const RUN_WORD = { ...RUN_FLAG, positional: true } as const;

/** BOUND's run.json, with the lane if bundlebox drove it. */
export interface RunSummary {
  run_id: string;
  task: string;
  schema_version: string;
  started_at: string;
  status: "started" | EventFields["run_finished"]["status"];
  finished_at: string | null;
  step_count: number;
  incomplete: boolean;
  latest_decision: Decision | null;
  latest_assurance: Assurance | null;
  metadata: Record<string, string>;
  lane: string | null;
}

export type StoredEvent<Name extends keyof EventFields = keyof EventFields> = LineageEvent<Name> & {
  schema_version: string;
  event_id: string;
  timestamp: string;
  sequence: number;
  parent_event_id: string | null;
  run_id: string;
};

export interface Run {
  summary: RunSummary;
  events: StoredEvent[];
}

const OPEN = { status: "started", finished_at: null, incomplete: true } as const;

const RUNS: Projection<RunSummary, "bound.event"> = {
  name: "bound-runs",
  version: 1,
  types: ["bound.event"],
  apply(rows, { data, time }) {
    const { run_id } = data;
    const row = rows.get(run_id);
    // Ids become folder names, and a cloned repository can bring a ledger of its own.
    if (!row && data.event === "run_started" && /^run_[0-9a-f]{20}$/.test(run_id)) {
      const { task, metadata, lane = null } = data;
      const undecided = { step_count: 0, latest_decision: null, latest_assurance: null };
      const named = { run_id, task, schema_version: SCHEMA_VERSION, started_at: time };
      rows.set(run_id, { ...named, ...OPEN, ...undecided, metadata, lane });
    }
    if (!row) return;
    const change = (fields: Partial<RunSummary>): void => rows.set(run_id, { ...row, ...fields });
    // A lane that is taken up again opens its run again.
    if (data.event === "checkpoint.created" && row.lane) change(OPEN);
    else if (data.event === "step_started") change({ ...OPEN, step_count: row.step_count + 1 });
    else if (data.event === "decision.gated")
      change({ latest_decision: data.final_decision, latest_assurance: data.assurance });
    else if (data.event === "run_finished")
      change({ status: data.status, finished_at: time, incomplete: false });
  },
};

/** Oldest first. */
export function listRuns(host: Host): RunSummary[] {
  host.ledger.require("readable");
  return host.ledger.project(RUNS);
}

export function findRun(host: Host, name: string, among = listRuns(host)): Run {
  const names = ({ run_id, lane, metadata }: RunSummary): unknown[] => [run_id, lane, lane && metadata.run];
  const [match, ...others] =
    name === "latest" ? among.slice(-1) : among.filter((run) => names(run).includes(name));
  if (match && others.length > 0) {
    const lanes = [match, ...others].map(({ lane }) => lane);
    throw new UserError(`The run ${name} has several lanes.`, `Name one: ${lanes.join(", ")}.`);
  }
  if (match) return loadRun(host, match);
  if (name === "latest" || among.length === 0) {
    const message = name === "latest" ? "No run has been started here." : `There is no run "${name}".`;
    throw refusal(message, `Start one: ${host.bin} bound run start "<task>"`);
  }
  const recent = among.slice(-5).map(({ run_id, lane }) => lane ?? run_id);
  throw refusal(`There is no run "${name}".`, suggest(name, recent));
}

/** A run that its caller drives. Only the loop adds to a lane's. */
export function findOwnRun(host: Host, name: string, { mustBeOpen = true } = {}): Run {
  host.ledger.require("writable");
  const all = listRuns(host);
  const run = findRun(host, name, name === "latest" ? all.filter(({ lane }) => !lane) : all);
  const { run_id, lane, incomplete } = run.summary;
  if (lane) {
    throw refusal(
      `bundlebox drives ${lane}, and records its evidence and actions itself.`,
      `Go on with "${host.bin} work --continue ${lane}", or judge it again with "${host.bin} finish ${lane}".`,
    );
  }
  if (mustBeOpen && !incomplete)
    throw refusal(`The run ${run_id} has finished.`, `Start another: ${host.bin} bound run start "<task>"`);
  return run;
}

export function loadRun(host: Host, summary: RunSummary): Run {
  const { run_id } = summary;
  const events = host.ledger
    .read({ stream: `bound:${run_id}`, types: ["bound.event"] })
    .map(({ data, time }, at) => ({
      schema_version: SCHEMA_VERSION,
      event_id: idOf("evt", run_id, at + 1),
      timestamp: time,
      sequence: at + 1,
      parent_event_id: at === 0 ? null : idOf("evt", run_id, at),
      ...data,
    }));
  return { summary, events };
}

export function eventsOf<Name extends keyof EventFields>({ events }: Run, name: Name): StoredEvent<Name>[] {
  return events.filter(({ event }) => event === name) as unknown as StoredEvent<Name>[];
}
