import { type Change, type Host, suggest } from "@bundlebox/core";
import { idOf, type LineageEvent } from "@bundlebox/lib-bound";
import { headCommit } from "@bundlebox/lib-git";
import { indent, table } from "@bundlebox/lib-text";
import { hashOf } from "@bundlebox/lib-verdict";
import { refusal } from "../errors.ts";
import { eventsOf, type Run, type StoredEvent } from "../runs/find.ts";
import type { Files } from "./files.ts";
import { filesSince, loadSnapshot, saveSnapshot, type Snapshot } from "./snapshot.ts";

const CHANGES_SHOWN = 50;

export type Checkpoint = StoredEvent<"checkpoint.created">;
export type Start = NonNullable<StoredEvent<"run_started">["start"]>;

export async function takeCheckpoint(
  host: Host,
  step: string,
  message: string,
  further: string[] = [],
): Promise<LineageEvent<"checkpoint.created"> & { files: string }> {
  const files = await saveSnapshot(host, further);
  return {
    event: "checkpoint.created",
    checkpoint_id: idOf("cp"),
    step,
    head: await headCommit(host),
    files,
    message,
  };
}

export async function openCheckpoint(
  host: Host,
  run: Run,
  name: string,
): Promise<{ checkpoint: Checkpoint; snapshot: Snapshot }> {
  const all = eventsOf(run, "checkpoint.created");
  const checkpoint = all.findLast(({ checkpoint_id, is_undo }) =>
    name === "latest" ? !is_undo : checkpoint_id === name,
  );
  if (!checkpoint) {
    const ids = all.slice(-5).map(({ checkpoint_id }) => checkpoint_id);
    const fix = ids.length > 0 ? suggest(name, ids) : `Take one with "${host.bin} bound checkpoint create".`;
    throw refusal(`The run ${run.summary.run_id} has no checkpoint "${name}".`, fix);
  }
  if (!checkpoint.files)
    throw refusal(
      "A lane's checkpoint is a commit.",
      `See it with "git show ${checkpoint.head.slice(0, 12)}".`,
    );
  return { checkpoint, snapshot: await loadSnapshot(host, checkpoint.files) };
}

export function startOf(run: Run): Start {
  const start = eventsOf(run, "run_started")[0]?.start;
  if (start) return start;
  throw refusal(
    `The run ${run.summary.run_id} was not started in a git repository with a commit.`,
    "Commit, and start another.",
  );
}

export function digestOf(files: Files): string {
  return hashOf(Object.fromEntries(files));
}

export async function digestNow(host: Host, run: Run): Promise<string> {
  return digestOf(await filesSince(host, await loadSnapshot(host, startOf(run).files)));
}

export type Described = Pick<Checkpoint, "checkpoint_id" | "run_id" | "step" | "head" | "message"> & {
  created_at: string;
};

export function describeCheckpoint({
  checkpoint_id,
  run_id,
  step,
  head,
  message,
  timestamp,
}: Checkpoint): Described {
  return { checkpoint_id, run_id, step, head, message, created_at: timestamp };
}

/** A checkpoint's id is enough to find its run. */
export function runNamed(host: Host, run: string, checkpoint: string): string {
  if (run !== "latest" || checkpoint === "latest") return run;
  const entries = host.ledger.read({ types: ["bound.event"] });
  const found = entries.find(
    ({ data }) => data.event === "checkpoint.created" && data.checkpoint_id === checkpoint,
  );
  return found?.data.run_id ?? run;
}

export function renderChanges(changes: Change[], words: Record<Change["status"], string>): string {
  const rows = changes.slice(0, CHANGES_SHOWN).map(({ path, status }) => [words[status], path]);
  const rest = changes.length - rows.length;
  return indent(table(rest > 0 ? [...rows, ["", `and ${rest} more (see --json)`]] : rows));
}
