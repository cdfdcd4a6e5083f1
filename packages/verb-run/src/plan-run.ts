import { type Host, type Lane, UserError } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import { POLICY_FILE, policyAt, policyCommands } from "@bundlebox/lib-bound";
import { checkTask } from "@bundlebox/lib-brief";
import { headCommit, uncommittedPaths } from "@bundlebox/lib-git";
import { checkSeed, chooseAgent, jobFor, laneRecords, reconcile, type RunPlan } from "@bundlebox/lib-lane";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { quote } from "shell-quote";
import { type PreparedLaunch, prepareLaunch } from "./prepare-launch.ts";
import { applyArguments, type RunRequest } from "./request.ts";
import { selectLanes } from "./select-lanes.ts";

export async function planRun(request: RunRequest, host: Host): Promise<RunPlan> {
  const head = await headCommit(host);
  host.ledger.require("writable");
  await reconcile(host);
  const { plan, records } = selectLanes(request, host);
  const followUp =
    request.continue === undefined
      ? undefined
      : { feedback: maskSecrets(checkTask(request.feedback ?? "")), checks: request.check };
  const { name: agent, missing } = await chooseAgent(
    host,
    request.agent ?? records[0]?.attempts.at(-1)?.agent ?? plan.agent,
  );
  if (missing && !host.list("adapters").some(({ name }) => name === agent))
    throw new UserError(missing.message, missing.fix);
  // A run goes on where it began.
  const began = laneRecords(host, plan.runId).find((record) => record.executor)?.executor;
  const executor = request.executor ?? began ?? host.config.lanes.executor;
  const remote = (await host.load("executors", executor)).remote?.describe(host);
  const model = request.model ?? host.config.lanes.model;

  const jobs = records.map((record) => jobFor(host, plan, record, { agent, model, followUp }));
  const launches = await Promise.all(jobs.map((job) => prepareLaunch(host, job)));
  for (const { lane } of jobs) checkSeed(plan.root, lane.seed);

  const warnings = jobs.flatMap(({ lane, judgeOnly }) =>
    judgeOnly
      ? `${lane.id} has had its attempt, so it is only judged and no agent starts.`
      : warningsFor(lane),
  );
  if (records.some(({ dispatch }) => dispatch && dispatch.executor !== executor))
    warnings.push(
      "Lanes that are with the workers go on here from what has come home. Anything more done there is lost.",
    );
  const leftOut = await uncommittedPaths(host);
  if (leftOut.includes(POLICY_FILE))
    warnings.push(`Lanes obey the committed ${POLICY_FILE} alone. Commit yours, and plan afresh.`);
  if (head !== plan.base)
    warnings.push(
      `Your checkout has moved since this was planned; the lanes still start from ${plan.base.slice(0, 8)}.`,
    );
  return {
    runId: plan.runId,
    base: plan.base,
    agent,
    model,
    billing: remote ? "each worker's own account" : (launches[0]?.billing ?? "unknown"),
    executor,
    remote,
    maxParallel: request.maxParallel ?? plan.maxParallel,
    missing: remote ? undefined : missing,
    leftOut,
    maxAttempts: host.config.lanes.max_attempts,
    policy: await describePolicy(host, plan.base),
    passEnv: remote ? [] : host.config.lanes.pass_env,
    warnings,
    followUp,
    applyWith: applyArguments(request, plan.runId),
    lanes: jobs.map(({ lane }, at) => describeLane(lane, launches[at] as PreparedLaunch)),
  };
}

function describeLane(
  lane: Lane,
  { command, prompt, request, commandFile }: PreparedLaunch,
): RunPlan["lanes"][number] {
  const { id, title, branch, worktree, wave, files, projected, seed, install, checks } = lane;
  const planned = { branch, worktree, wave, files, projected, seed, install, checks };
  const written = {
    command,
    promptTokens: estimateTokens(prompt),
    promptFile: request.promptFile,
    commandFile,
  };
  return { id, title, status: "planned", ...planned, ...written };
}

async function describePolicy(host: Host, base: string): Promise<RunPlan["policy"]> {
  const policy = await policyAt(host, base);
  if (!policy) return undefined;
  return {
    id: `${policy.policy.id} ${policy.policy.version}`,
    commands: policyCommands(policy).map(({ name, argv }) => maskSecrets(`${name}: ${quote(argv)}`)),
  };
}

function warningsFor({ id, checks, units }: Lane): string[] {
  const hasTarget =
    checks.some(({ role }) => role === "check") || units.some(({ findings }) => findings.length > 0);
  const hasTests = checks.some(({ role }) => role === "test");
  return [
    !hasTarget &&
      hasTests &&
      `Nothing is red yet for ${id}: it is proven only if a test goes from failing to passing. --check names a command that fails now.`,
    !hasTarget &&
      !hasTests &&
      `Nothing is red for ${id} and no test command was found, so it cannot be proven. Pass --check, or set kernel.gates.`,
    units.some(({ fit }) => fit === "HEAVY") &&
      `${id} is HEAVY: one of its files alone may fill the agent's context.`,
  ].filter((warning) => warning !== false);
}
