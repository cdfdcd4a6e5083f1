import type { Host } from "@bundlebox/core";
import { type Basis, POLICY_FILE } from "@bundlebox/lib-bound";
import { isAncestor, resolveCommit } from "@bundlebox/lib-git";
import { evaluate, hashOf, score, type Scoring } from "@bundlebox/lib-verdict";
import { digestNow } from "../checkout/checkpoints.ts";
import { policyHere } from "../policy-input.ts";
import type { Attempted } from "./attempts.ts";
import { eventsOf, type Run } from "./find.ts";

export interface Replay {
  verdict: "same" | "stale" | "not-reproducible" | "inconsistent";
  reasons: string[];
  result: Scoring | null;
}

const TIE = 1e-9;

/** Puts an evaluation's recorded inputs through the formula again. It runs nothing, and looks at no file. */
export function replay({ completed: { inputs, result: recorded } }: Attempted): Replay {
  if (!inputs)
    return { verdict: "not-reproducible", reasons: ["its inputs were too large to keep"], result: null };
  let result: Scoring;
  try {
    result = "contract" in inputs ? evaluate(inputs) : score(inputs);
  } catch (error) {
    return { verdict: "not-reproducible", reasons: [(error as Error).message], result: null };
  }
  const compared = ({
    scores,
    score: total,
    threshold,
    decision,
    next_action,
  }: Scoring): Record<string, string | number> => ({
    ...scores,
    score: total,
    threshold,
    decision,
    next_action,
  });
  const before = compared(recorded);
  const reasons = Object.entries(compared(result)).flatMap(([name, now]) =>
    now === before[name] || Math.abs(Number(now) - Number(before[name])) <= TIE
      ? []
      : `${name} was recorded as ${before[name]}, and replays as ${now}`,
  );
  return { verdict: reasons.length > 0 ? "inconsistent" : "same", reasons, result };
}

/** A replay, and then whether what was judged is still there. */
export async function revalidate(host: Host, run: Run, attempt: Attempted): Promise<Replay> {
  const replayed = replay(attempt);
  const { basis } = attempt.completed;
  if (replayed.verdict !== "same" || !basis) return replayed;
  const policy = await policyHere(host).catch(() => "invalid");
  const used = eventsOf(run, "policy.activated")[0]?.policy_hash ?? null;
  const reasons = [
    await changeTo(host, run, basis),
    (policy && hashOf(policy)) !== used && `${POLICY_FILE} has changed`,
  ].filter((reason) => typeof reason === "string");
  return reasons.length > 0 ? { ...replayed, verdict: "stale", reasons } : replayed;
}

async function changeTo(host: Host, run: Run, basis: Basis): Promise<string | undefined> {
  if ("root" in basis) {
    const now = await digestNow({ ...host, root: basis.root }, run).catch(() => undefined);
    if (now === undefined) return `${basis.root} can no longer be read`;
    return now === basis.files ? undefined : "files have changed since the evidence was collected";
  }
  const tip = await resolveCommit(host, `refs/heads/${basis.branch}`);
  if (tip)
    return tip === basis.head ? undefined : `${basis.branch} is no longer at the commit that was judged`;
  return (await isAncestor(host, basis.head, "HEAD"))
    ? undefined
    : `${basis.branch} is gone, and was not merged`;
}
