// Carries out the four decisions.
import type { Attempt, AttemptRequest, LaneJob } from "@bundlebox/core";
import { type Driving, makeAttempt, moveBranch, restore, showCommit } from "./attempt.ts";
import { allowanceOf, type Caps, capsOf, type Course, spentBy } from "./course.ts";
import type { Judgement } from "./judge.ts";
import { rule, type Ruling, type Terms } from "./ruling.ts";
import { forReplan, forRetry, type Told } from "./telling.ts";

type Refusal = { refusal: string };

/** By the verdict's reason. Another attempt would be paid for in vain. */
const BEYOND_AN_AGENT: Record<string, string> = {
  "tests-changed": "the changed tests wait for your approval",
  flaky: "a flaky check would judge the next attempt no better",
  "no-gate": "no working check could judge another attempt",
  "submodule-edited": "the branch cannot hold the submodule's edits",
};

export async function judgeAsItStands(
  driving: Driving,
  head: string,
  { ended, testsApprovedAt }: NonNullable<LaneJob["judgeOnly"]>,
): Promise<Judgement> {
  const { host, job, workshop, onBase, policy, journal } = driving;
  const course = courseFor(job);
  const hearing = { lane: job.lane, workshop, head, onBase, ended, testsApproved: testsApprovedAt === head };
  const ruling = await rule(host, hearing, termsOf(driving, course, capsOf(job.budget, course, policy), []));
  const acted = journal.ruled(ruling, course.attempts, head);
  const isCarriedOut = ruling.evaluation.decision === "ACCEPT";
  acted({ isCarriedOut, note: isCarriedOut ? undefined : "the lane was only judged" });
  return ruling;
}

export async function makeAttempts(driving: Driving, start: string): Promise<Judgement> {
  const { host, job, sink, workshop, onBase, policy, journal } = driving;
  const { lane } = job;
  const course = courseFor(job);
  const caps = capsOf(job.budget, course, policy);
  const checkpoint = course.checkpoint?.head === start ? course.checkpoint.commit : start;
  const seen: string[] = [];
  const replanned: string[] = [];
  let abandoned: Pick<Told, "head" | "ruling"> | undefined;

  const requestFor = (next: LaneJob): AttemptRequest => ({
    job: next,
    number: course.attempts + 1,
    env: workshop.env,
    sink,
  });
  const admit = async (
    isAskedFor: boolean,
    makeJob: () => LaneJob | Promise<LaneJob>,
  ): Promise<AttemptRequest | Refusal> => {
    const budget = allowanceOf(caps, course.made, isAskedFor);
    if ("refusal" in budget) return budget;
    const request = requestFor({ ...(await makeJob()), budget });
    return (await host.hooks.first("admit", request)) ?? request;
  };
  const admitAnother = async (told: Told): Promise<AttemptRequest | Refusal> => {
    const refusal = whyInVain(told.ruling, told.attempt, replanned);
    const prepare = told.ruling.evaluation.decision === "RETRY" ? forRetry : forReplan;
    return refusal ? { refusal } : admit(false, () => prepare(driving, told));
  };

  if (start !== lane.base) await showCommit(driving, start);
  let { inherited } = job;
  let request = inherited ? requestFor(job) : await admit(true, () => job);
  if ("refusal" in request) return refused(request);
  if (!inherited) journal.begin(policy, checkpoint, contractIdOf(lane.id, course.replans));

  while (true) {
    const { attempt, head } = inherited
      ? { attempt: inherited, head: start }
      : await makeAttempt(driving, request);
    inherited = undefined;
    const number = ++course.attempts;
    course.made.push(attempt);
    const hearing = { lane, workshop, head, onBase, ended: attempt.ended };
    const ruling = await rule(host, hearing, termsOf(driving, course, caps, seen));
    const acted = journal.ruled(ruling, number, head);
    const { decision } = ruling.evaluation;
    const told: Told = { job: request.job, attempt, number, ruling, head, checkpoint };
    seen.push(ruling.failure);

    if (decision === "ACCEPT") {
      acted({ isCarriedOut: true });
      return ruling;
    }
    if (decision === "ROLLBACK") {
      acted({ isCarriedOut: true, note: await restore(driving, told) });
      return rolledBack(ruling);
    }

    request = await admitAnother(told);
    if ("refusal" in request) {
      acted({ isCarriedOut: false, note: request.refusal });
      return abandoned && head === checkpoint ? undoReplan(driving, head, abandoned) : ruling;
    }

    const { status, reason } = ruling.verdict;
    sink.say(lane.id, `attempt ${number} is ${status} (${reason}): ${decision}`);
    if (decision === "RETRY") acted({ isCarriedOut: true });
    else {
      replanned.push(ruling.failure);
      if (head !== checkpoint) abandoned = told;
      const newContract = contractIdOf(lane.id, ++course.replans);
      acted({ isCarriedOut: true, note: await restore(driving, told), newContract });
    }
  }
}

function refused({ refusal }: Refusal): Judgement {
  return {
    verdict: { status: "interrupted", reason: "refused" },
    evidence: [{ effect: "note", subject: "refused", summary: refusal }],
  };
}

function rolledBack({ evidence }: Ruling): Judgement {
  return {
    verdict: { status: "failed", reason: "rolled-back" },
    evidence: evidence.filter(({ effect }) => effect === "blocks"),
  };
}

async function undoReplan(
  driving: Driving,
  head: string,
  abandoned: Pick<Told, "head" | "ruling">,
): Promise<Judgement> {
  await moveBranch(driving, head, abandoned.head);
  const summary = "changed nothing, so the work from before it is back on the branch";
  driving.notes.push({ effect: "note", subject: "the replan", summary });
  return abandoned.ruling;
}

function whyInVain(
  { verdict, evaluation, failure }: Ruling,
  attempt: Attempt,
  replanned: string[],
): string | undefined {
  if (attempt.ended !== "exited") return `the attempt ended with ${attempt.ended}`;
  if (verdict.reason === "no-change" && attempt.exitCode !== 0)
    return "the agent failed before it changed anything";
  const overspent = evaluation.breaches.find(
    ({ rule: kind, forces }) => kind === "budget" && forces !== "ACCEPT",
  );
  if (overspent) return `the policy's ${overspent.subject} budget ${overspent.why}`;
  if (replanned.includes(failure)) return "a replan has already met this same failure";
  return BEYOND_AN_AGENT[verdict.reason ?? ""];
}

/** A copy, which the loop keeps up to date. */
function courseFor({ course, earlier }: LaneJob): Course {
  return (
    structuredClone(course) ?? { maxAttempts: 1, made: [], attempts: earlier?.attempts ?? 0, replans: 0 }
  );
}

function contractIdOf(laneId: string, replans: number): string {
  return replans > 0 ? `${laneId}-R${replans}` : laneId;
}

function termsOf({ job, policy }: Driving, course: Course, caps: Caps, seen: string[]): Terms {
  return {
    contractId: contractIdOf(job.lane.id, course.replans),
    policy,
    budget: {
      max_retries: caps.maxAttempts - 1,
      max_tool_calls: null,
      max_tokens: caps.maxTokens || null,
      max_runtime_seconds: caps.timeoutSeconds,
    },
    spent: spentBy(course.made),
    seen,
  };
}
