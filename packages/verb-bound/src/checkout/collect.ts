// The evidence on a step that an agent or a person has made in the checkout itself.
import { type Check, type CheckRun, type Host, UserError } from "@bundlebox/core";
import {
  type Basis,
  collectEvidence,
  evaluateStrictly,
  FLAKY,
  gateIdsOf,
  gateRecords,
  metricsOf,
  NO_REPEAT,
  POLICY_FILE,
  recordOfRuns,
  refuseUnanswerable,
  type StrictResult,
} from "@bundlebox/lib-bound";
import { runCheck } from "@bundlebox/lib-checks";
import { describeStep } from "@bundlebox/lib-project";
import type { CheckEvidence, Policy } from "@bundlebox/lib-verdict";
import { attemptsOf } from "../runs/attempts.ts";
import { eventsOf, type Run } from "../runs/find.ts";
import type { NextStep } from "../steps.ts";
import { digestOf, startOf } from "./checkpoints.ts";
import { changesFrom } from "./files.ts";
import { filesSince, loadSnapshot } from "./snapshot.ts";

export async function judgeCheckout(
  host: Host,
  run: Run,
  { phase, contractId, earlier }: NextStep,
): Promise<StrictResult & { basis: Basis }> {
  const start = startOf(run);
  const policy = eventsOf(run, "policy.activated")[0]?.policy ?? null;
  const checks: Check[] = [
    ...start.checks,
    ...phase.checks.map((command) => ({ role: "check" as const, command, cwd: "." })),
  ];
  const required = requirementsOf(host, checks, policy);

  const snapshot = await loadSnapshot(host, start.files);
  const before = await filesSince(host, snapshot);
  const leftByChecks = new Set(
    attemptsOf(run).flatMap(({ completed: { basis } }) => (basis && "left" in basis ? basis.left : [])),
  );
  const changes = changesFrom(new Map(snapshot.files), before).filter(({ path }) => !leftByChecks.has(path));
  const seconds = (Date.now() - Date.parse(run.summary.started_at)) / 1000;
  const spent = {
    retries: earlier.length,
    tool_calls: null,
    tokens: null,
    runtime_seconds: seconds,
    usd: null,
  };

  const { runs, flipped } = await runTwiceIfRed(host, checks);
  const records = recordsOf(host, runs, flipped);
  const collected = await collectEvidence(host, policy, {
    root: host.root,
    env: host.env,
    goal: phase.goal,
    changes,
    spent,
  });

  const after = await filesSince(host, snapshot);
  const left = [...after.keys()].filter((file) => !before.has(file));
  const decided = evaluateStrictly(host, {
    id: contractId,
    goal: phase.goal,
    required,
    policy,
    evidence: {
      acceptance: [...records, ...collected.acceptance],
      risks: collected.risks,
      produced_artifacts: changes.map(({ path }) => path),
      rollback_available: true,
      ...metricsOf(spent),
    },
    runs,
    seen: earlier
      .filter(({ gate }) => gate.final_decision !== "ACCEPT")
      .flatMap(
        (attempt) => attempt.checks.find(({ check_id }) => check_id === NO_REPEAT)?.artifact_hash ?? [],
      ),
  });
  return { ...decided, basis: { root: host.root, files: digestOf(after), left } };
}

/** Descriptions by check id. It refuses a run that could never be accepted. */
function requirementsOf(host: Host, checks: Check[], policy: Policy | null): Record<string, string> {
  const own = checks.filter(({ role }) => role === "check");
  const required = Object.fromEntries([
    ...gateIdsOf(checks).map((id) => [id, "The project's gate passes"]),
    ...own.map((check, at) => [`check-${at + 1}`, describeStep(check)]),
  ]) as Record<string, string>;
  if (policy) refuseUnanswerable(host, policy, Object.keys(required));
  if (checks.length === 0 && !policy?.acceptance_checks.some((gate) => gate.required)) {
    throw new UserError(
      "This run has no check, so nothing can be verified.",
      `Start one with --check, set kernel.gates, or commit a ${POLICY_FILE} with an acceptance check.`,
    );
  }
  return required;
}

function recordsOf(host: Host, runs: CheckRun[], flipped: Check[]): CheckEvidence[] {
  return [
    ...gateRecords(host, runs),
    ...runs
      .filter(({ check }) => check.role === "check")
      .map((each, at) => recordOfRuns(host, `check-${at + 1}`, [each])),
  ].map((each): CheckEvidence => {
    const isFlaky = !each.passed && flipped.some(({ command }) => each.source?.includes(command));
    return isFlaky ? { ...each, details: `${FLAKY}\n${each.details}` } : each;
  });
}

async function runTwiceIfRed(host: Host, checks: Check[]): Promise<{ runs: CheckRun[]; flipped: Check[] }> {
  const place = {
    root: host.root,
    env: host.env,
    timeoutSeconds: host.config.kernel.gate_timeout,
    signal: host.signal,
  };
  const runs: CheckRun[] = [];
  const flipped: Check[] = [];
  for (const check of checks) {
    host.notify({ type: "progress", key: "verify", text: `checking: ${describeStep(check)}` });
    const run = await runCheck(check, place);
    runs.push(run);
    if (run.outcome === "failed" && (await runCheck(check, place)).outcome === "passed") flipped.push(check);
  }
  host.notify({ type: "progress", key: "verify", text: null });
  return { runs, flipped };
}
