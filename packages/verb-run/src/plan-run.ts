import { type Host, type Lane, type Plan, UserError } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import { POLICY_FILE, policyAt, policyCommands } from "@bundlebox/lib-bound";
import { checkTask } from "@bundlebox/lib-brief";
import { headCommit, uncommittedPaths } from "@bundlebox/lib-git";
import {
  checkSeed,
  chooseAgent,
  findLane,
  findPlan,
  hasStarted,
  jobFor,
  type LaneRecord,
  laneRecords,
  reconcile,
  refuseIfRunning,
  type RunPlan,
} from "@bundlebox/lib-lane";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { quote } from "shell-quote";
import { prepareLaunch } from "./prepare-launch.ts";

export interface RunRequest {
  plan: string;
  resume: boolean;
  continue: string | undefined;
  feedback: string | undefined;
  check: string[];
  agent: string | undefined;
  model: string | undefined;
  executor: string | undefined;
  maxParallel: number | undefined;
}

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
  const lanes = jobs.map(({ lane }, at): RunPlan["lanes"][number] => {
    const { id, title, branch, worktree, wave, files, projected, seed, install, checks } = lane;
    const {
      command,
      prompt,
      request: { promptFile },
      commandFile,
    } = launches[at] as (typeof launches)[number];
    checkSeed(plan.root, seed);
    const written = { command, promptTokens: estimateTokens(prompt), promptFile, commandFile };
    return {
      id,
      title,
      status: "planned",
      branch,
      worktree,
      wave,
      files,
      projected,
      seed,
      install,
      checks,
      ...written,
    };
  });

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
  const policy = await policyAt(host, plan.base);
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
    policy: policy
      ? {
          id: `${policy.policy.id} ${policy.policy.version}`,
          commands: policyCommands(policy).map(({ name, argv }) => maskSecrets(`${name}: ${quote(argv)}`)),
        }
      : undefined,
    passEnv: remote ? [] : host.config.lanes.pass_env,
    warnings,
    followUp,
    applyWith: applyArguments(request, plan.runId),
    lanes,
  };
}

function selectLanes(request: RunRequest, host: Host): { plan: Plan; records: LaneRecord[] } {
  if (request.continue !== undefined) {
    const record = findLane(host, request.continue);
    refuseIfRunning(record);
    return { plan: findPlan(host, record.runId), records: [record] };
  }
  if (request.check.length > 0 || request.feedback !== undefined) {
    throw new UserError(
      "--check and --feedback go with --continue.",
      `Give a new task's checks to "${host.bin} work" or "${host.bin} compile".`,
    );
  }
  if (request.resume) {
    const interrupted = laneRecords(host, request.plan === "latest" ? undefined : request.plan).filter(
      ({ verdict, claim }) => verdict?.status === "interrupted" && !claim,
    );
    const runId = interrupted.at(-1)?.runId;
    if (!runId)
      throw new UserError("No lane is interrupted.", `See how they ended with "${host.bin} lanes list".`);
    const records = interrupted.filter((record) => record.runId === runId);
    if (
      records.some(({ verdict }) => verdict?.reason === "setup") &&
      records.every(({ attempts }) => attempts.length === 0)
    ) {
      throw new UserError(
        `The run ${runId} stopped at its set-up, and its commands were fixed when it was planned.`,
        `Once that is put right, plan it afresh: "${host.bin} route", then "${host.bin} run --apply".`,
      );
    }
    return { plan: findPlan(host, runId), records };
  }
  const plan = findPlan(host, request.plan);
  const records = laneRecords(host, plan.runId);
  if (records.length === 0)
    throw new UserError("The plan has no lanes, as there was no work.", `Give a task to "${host.bin} work".`);
  records.forEach(refuseIfRunning);
  if (records.some(hasStarted)) {
    throw new UserError(
      `The run ${plan.runId} has already been started.`,
      `Go on with "${host.bin} run --resume" or "${host.bin} work --continue LANE", or plan afresh with "${host.bin} route".`,
    );
  }
  return { plan, records };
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

function applyArguments(request: RunRequest, runId: string): string {
  const which =
    request.continue === undefined
      ? ["--plan", runId]
      : ["--continue", request.continue, "--feedback", request.feedback ?? ""];
  const given = Object.entries({
    "--agent": request.agent,
    "--model": request.model,
    "--executor": request.executor,
    "--max-parallel": request.maxParallel,
  });
  return quote(
    [
      "run",
      ...which,
      ...(request.resume ? ["--resume"] : []),
      ...request.check.flatMap((command) => ["--check", command]),
      ...given.flatMap(([flag, value]) => (value === undefined ? [] : [flag, String(value)])),
      "--apply",
    ].map((word) => maskSecrets(word)),
  );
}
