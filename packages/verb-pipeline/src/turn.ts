// Turns a gear: each stage in order, with its episode recorded as it ends.
import { randomBytes } from "node:crypto";
import type { Host } from "@bundlebox/core";
import { episodeStream, recordEpisode } from "@bundlebox/lib-learning";
import type { Facts } from "./facts.ts";
import type { RunStatus, StageEpisode } from "./history.ts";
import type { PlannedStage } from "./plan.ts";
import { type Outcome, type RunRequest, stageRunner } from "./stage.ts";

export interface StageReport
  extends
    Pick<PlannedStage, "name" | "gear" | "line" | "optional">,
    Pick<StageEpisode, "status" | "why" | "skippedAs" | "seconds"> {
  facts: Facts;
  output?: string;
}

export interface GearReport {
  runId: string;
  gear: string;
  status: RunStatus;
  stages: StageReport[];
}

export async function turnGear(host: Host, request: RunRequest): Promise<GearReport> {
  const { gear } = request;
  const run = `p${randomBytes(3).toString("hex")}`;
  const attempt = stageRunner(host, request);
  const known: Facts = {};
  const stages: StageReport[] = [];
  let stoppedBy: string | undefined;

  for (const stage of request.stages) {
    if (host.signal.aborted) break;
    const started = performance.now();
    const outcome: Outcome = stoppedBy
      ? { status: "blocked", why: `${stoppedBy} failed` }
      : await attempt(stage, known);
    const { facts: own, output, ...episode } = outcome;
    const seconds = Math.round(performance.now() - started) / 1000;
    const { name, verb, key, line, optional } = stage;
    recordEpisode(host, { kind: "stage", run, gear, verb, key, seconds, ...episode } as StageEpisode);

    const { status, why, skippedAs } = episode;
    const facts: Facts = { ...own };
    if (own || status === "failed") facts.ok = status !== "failed";
    // A name that is used twice speaks for its latest stage alone.
    for (const fact of Object.keys(known)) if (fact.startsWith(`${name}.`)) delete known[fact];
    for (const [field, value] of Object.entries(facts)) known[`${name}.${field}`] = value;
    stages.push({ name, gear: stage.gear, line, optional, status, why, skippedAs, seconds, facts, output });
    if (status === "failed" && !optional) stoppedBy = verb;
  }

  const status = host.signal.aborted ? "interrupted" : stoppedBy ? "failed" : "passed";
  host.ledger.append(episodeStream(host), "pipeline.finished", { run, gear, status });
  return { runId: run, gear, status, stages };
}
