import { expect, it, onTestFinished } from "vitest";
import { bbRepo } from "../support/bb.ts";
import { MODELS, scriptedModel } from "../support/builtin.js";
import { until, withFleet } from "../support/fleet.ts";
import { isRunning, startBb } from "../support/processes.ts";

const LANES = 60;
const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

it(`ends ${LANES} lanes exactly once through a killed worker, a frozen one, a Redis restart and a killed coordinator`, async () => {
  const repo = await withFleet(bbRepo({ "README.md": "A project.\n" }), { lockSeconds: 8 });
  const start = (name: string) => repo.startWorker(name, { env: { TALLY_SECONDS: "0.5" } });
  const [w1, w2] = [await start("w1"), await start("w2"), await start("w3")];
  const { runId } = await repo.plan(LANES, 20);
  const { ledger } = await repo.host();
  const entries = (type: string) =>
    ledger.read({ stream: `run:${runId}`, types: [type] }).map(({ data }) => data);
  const ended = () => entries("lane.finished").filter(({ verdict }) => verdict.status !== "interrupted");
  const afterMore = async (lanes: number) => {
    const target = ended().length + lanes;
    await until(() => expect(ended().length).toBeGreaterThanOrEqual(target));
  };
  /** Returns the call that a worker's agent is held in, once the coordinator has heard of it. */
  const catchAgent = async (worker: string) => {
    repo.hold(worker);
    const held = () => repo.held().find((each) => each.worker === worker);
    await until(() => expect(entries("attempt.usage").map(({ used }) => used.input)).toContain(held().pid));
    return held();
  };
  let run = startBb(repo, "run", "--executor", "bullmq", "--apply", "--json");

  await afterMore(3);
  const killed = await catchAgent("w1");
  w1.child.kill("SIGKILL");
  await until(() => expect(isRunning(killed.pid)).toBe(false));
  repo.hold("w1", false);
  await start("w1");

  await afterMore(3);
  const frozen = await catchAgent("w2");
  w2.child.kill("SIGSTOP");
  await until(() => expect(repo.finished().map(({ task }) => task)).toContain(frozen.task));
  w2.child.kill("SIGCONT");
  await until(() => expect(isRunning(frozen.pid)).toBe(false));
  repo.hold("w2", false);

  await afterMore(3);
  await repo.redis.kill();
  await until(() => expect(run.output.stderr).toContain("is away"));
  await repo.redis.start();

  await afterMore(3);
  run.child.kill("SIGKILL");
  await run.done;
  expect(ended().length).toBeLessThan(LANES);
  run = startBb(repo, "run", "--resume", "--apply", "--json");
  expect((await run.done).exitCode, run.output.stderr).toBe(0);

  const { lanes } = await repo.json("lanes", "list", "--limit", String(LANES));
  expect(
    ended()
      .map(({ lane }) => lane)
      .toSorted(),
  ).toEqual(lanes.map(({ id }) => id).toSorted());
  expect(lanes.map(({ status }) => status)).toEqual(Array(LANES).fill("proven"));
  expect(sum(lanes.map(({ used }) => used.input))).toBe(sum(repo.calls().map(({ pid }) => pid)));
  expect([repo.calls().length, sum(lanes.map(({ attempts }) => attempts))]).toEqual([LANES + 2, LANES + 2]);
  const authors = lanes.map(({ title, branch }) => `${title} ${repo.git("show", `${branch}:${title}.txt`)}`);
  expect(authors.toSorted()).toEqual(
    repo
      .finished()
      .map(({ task, worker }) => `${task} ${worker}`)
      .toSorted(),
  );
  expect(repo.git("ls-remote", "origin", "refs/bundlebox/*")).toBe("");
});

it("lets a frozen worker's finished work change nothing of its successor's", async () => {
  const repo = await withFleet(bbRepo({ "README.md": "" }), { lockSeconds: 4 });
  const [first] = [await repo.startWorker("w1"), await repo.plan(1)];
  repo.hold("w1");
  const run = repo.json("run", "--executor", "bullmq", "--apply");
  await until(() => expect(repo.calls()).toHaveLength(1));
  first.child.kill("SIGSTOP");
  repo.hold("w1", false);
  await repo.startWorker("w2");
  repo.hold("w2");
  await until(() => expect(repo.calls()).toHaveLength(2));
  first.child.kill("SIGCONT");
  await until(() => expect(first.output.stderr).toContain("lost the lane"));
  repo.hold("w2", false);
  const { lanes } = await run;
  expect(lanes).toMatchObject([
    { status: "proven", worker: "w2", used: { input: sum(repo.calls().map(({ pid }) => pid)) } },
  ]);
  expect(repo.git("show", `${lanes[0].branch}:task-0.txt`)).toBe("w2");
});

it("holds the daily budget across workers that cannot see each other's spending", async () => {
  const api = await scriptedModel(MODELS[0], [{ text: "Done." }]);
  onTestFinished(api.close);
  const repo = await withFleet(bbRepo({ "README.md": "" }));
  for (const name of ["w1", "w2", "w3"])
    await repo.startWorker(name, { env: api.env, flags: ["--agents", "builtin"] });
  await repo.plan(12);
  // Each call costs more than the last; the first six come to about four cents.
  Object.assign(repo.env, { BB_LANES_DAILY_BUDGET_USD: "0.05", BB_LANES_MAX_BUDGET_USD: "0.015" });
  const { lanes } = await repo.json("run", "--executor", "bullmq", "--agent", "builtin", "--apply");
  const refused = lanes.filter(({ reason }) => reason === "refused");
  expect(refused[0].evidence[0].summary).toContain("across the workers");
  expect([api.requests.length >= 3, api.requests.length]).toEqual([true, 12 - refused.length]);
  expect(
    sum((await repo.json("session", "list")).sessions.map(({ costUsd }) => costUsd)),
  ).toBeLessThanOrEqual(0.05);
});
