// Runs one stage, or says why it need not run.
import type { Host } from "@bundlebox/core";
import { callStage } from "./call.ts";
import { type Facts, factsNamedIn, factsOf, fillIn } from "./facts.ts";
import { parseGate } from "./gate.ts";
import { lastPass, lastRuns, type StageEpisode } from "./history.ts";
import { digestOf, type Inputs, readInputs } from "./inputs.ts";
import type { GearPlan, PlannedStage } from "./plan.ts";
import { reasonToSkip } from "./skipping.ts";

export interface RunRequest extends GearPlan {
  force: boolean;
  verbose: boolean;
}

export type Outcome = Omit<StageEpisode, "kind" | "verb" | "key" | "seconds"> & {
  facts?: Facts;
  output?: string;
};

export function stageRunner(
  host: Host,
  { gear, force, verbose }: RunRequest,
): (stage: PlannedStage, known: Facts) => Promise<Outcome> {
  const [history, passedAt] = [lastRuns(host), lastPass(host, gear)];
  let inputs: Inputs | undefined;

  return async (stage, known) => {
    const closed = closedGate(stage, known);
    if (closed) return closed;
    const unknown = factsNamedIn(stage.args).find((name) => known[name] === undefined);
    if (unknown) return { status: "failed", why: `its arguments need ${unknown}, which is unknown` };

    const args = fillIn(stage.args, (name) => known[name]);
    inputs ??= await readInputs(host);
    const last = history.get(stage.key);
    const situation = {
      hasCheckoutChanged: last?.memo?.checkout !== inputs.checkout,
      wasUseful: last?.wasUseful ?? true,
    };
    if (last && !force) {
      const fingerprint = await inputs.fingerprint(args, stage.inputs);
      const isLeftOver = last.gear === gear && last.time > passedAt;
      const skip = reasonToSkip(host, stage, { last, fingerprint, situation, isLeftOver });
      // A guess that nothing is new vouches for no fact.
      if (skip)
        return {
          status: "skipped",
          ...skip,
          facts: skip.skippedAs === "unlikely" ? undefined : last.memo?.facts,
        };
    }

    host.notify({ type: "progress", key: gear, text: stage.line });
    const { result, failure, output } = await callStage(host, stage.verb, args);
    host.notify({ type: "progress", key: gear, text: null });
    if (stage.effect !== "read") inputs = await readInputs(host);
    const facts = factsOf(result);
    const shown = verbose || failure || stage.effect === "spend" ? output() || undefined : undefined;
    if (failure || host.signal.aborted)
      return { status: "failed", why: failure ?? "interrupted", facts, output: shown };

    // Taken afterwards, so that what a stage itself records does not make it stale.
    const fingerprint = await inputs.fingerprint(args, stage.inputs);
    const memo = { fingerprint, checkout: inputs.checkout, digest: digestOf(result), facts };
    return {
      status: "ran",
      isUseful: memo.digest !== last?.memo?.digest,
      situation,
      memo,
      facts,
      output: shown,
    };
  };
}

/** An unknown gate lets a stage run, unless that would spend. */
function closedGate({ effect, when }: PlannedStage, known: Facts): Outcome | undefined {
  if (effect === null) return { status: "skipped", skippedAs: "absent", why: "it is not installed" };
  const holds = when === undefined || parseGate(when).holds(known);
  if (holds ?? effect !== "spend") return undefined;
  return {
    status: "skipped",
    skippedAs: "gated",
    why: `${when} is ${holds ?? "unknown, and it would spend"}`,
  };
}
