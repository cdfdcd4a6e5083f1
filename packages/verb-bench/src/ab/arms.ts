// Both arms are ordinary lanes, with the same set-up, checks and judge. They differ in what the agent is given.
import { randomBytes } from "node:crypto";
import { createBundlebox, type Host, type Lane, UserError } from "@bundlebox/core";
import { type LaneReport, streamOf } from "@bundlebox/lib-lane";
import { ownPlugins } from "@bundlebox/lib-process";
import { describeStep, userChecks } from "@bundlebox/lib-project";
import { maskSecrets } from "@bundlebox/lib-secrets";
import type { Task } from "../own/suite.ts";
import type { Arm } from "./compare.ts";

export type PinnedTask = Task & { commit: string };

export interface Setting {
  agent: string;
  model: string;
  maxUsd: number;
}

const BARE_CONFIG = {
  BB_LANES_LEAN_SESSION: "false",
  BB_LANES_MAX_ATTEMPTS: "1",
  BB_HEADROOM_ENABLED: "false",
};

export async function laneFor(
  host: Host,
  task: PinnedTask,
  runId = `r${randomBytes(3).toString("hex")}`,
): Promise<{ runId: string; lane: Lane }> {
  const base = task.commit;
  const checks = userChecks(task.check ? [task.check] : [], { ...host, cwd: host.root });
  const request = { text: task.task, kind: "fix" as const, checks, files: [] };
  const units = await host.hooks.waterfall("compile", [], { base, findings: [], task: request });
  const [lane] = await host.hooks.waterfall("route", [], { runId, base, units, maxParallel: 1 });
  if (!lane)
    throw new UserError("No plugin made a lane of the task.", "Add @bundlebox/verb-compile and verb-route.");
  return { runId, lane };
}

/** The task as a person would type it. It says what counts as done, or the bare agent would be judged on a secret. */
function bare(lane: Lane, { task }: Task): Lane {
  const wanted = lane.checks
    .filter(({ role }) => role === "check")
    .map((check) => maskSecrets(describeStep(check)));
  const goal =
    wanted.length > 0
      ? `This must pass afterwards: ${wanted.join(" && ")}`
      : "Add a test that fails without your change.";
  return {
    ...lane,
    title: `Bare: ${lane.title}`,
    units: [],
    files: [],
    prompt: `${maskSecrets(task)}\n\n${goal}\n`,
  };
}

export async function runArm(
  host: Host,
  task: PinnedTask,
  arm: Arm,
  { agent, model, maxUsd }: Setting,
): Promise<LaneReport> {
  const { runId, lane } = await laneFor(host, task);
  const lanes = [arm === "bare" ? bare(lane, task) : lane];
  host.ledger.append(streamOf(runId), "run.planned", {
    runId,
    root: host.root,
    base: lane.base,
    agent,
    maxParallel: 1,
    lanes,
  });

  // Every plugin reads the config of its host, so an arm needs a host of its own.
  const own = await createBundlebox({
    cwd: host.cwd,
    bin: host.bin,
    distribution: host.distribution,
    plugins: ownPlugins(host),
    env: { ...host.env, BB_LANES_MAX_BUDGET_USD: String(maxUsd), ...(arm === "bare" && BARE_CONFIG) },
    signal: host.signal,
    onNotice: (notice) => host.notify(notice),
  });
  try {
    const {
      lanes: [report],
      error,
    } = await own.call("run", { plan: runId, model }, { apply: true });
    if (error || !report) throw new UserError(error?.message ?? "The lane gave no report.", error?.fix ?? "");
    return report;
  } finally {
    await own.close();
  }
}
