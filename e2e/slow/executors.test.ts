// One contract for every executor.
import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { call, MODELS, scriptedModel } from "../support/builtin.js";
import { CHECK, FIX, source } from "../support/calc.ts";
import { until, withFleet } from "../support/fleet.ts";
import { loopRepo, policy } from "../support/loop.ts";
import { isRunning, startBb } from "../support/processes.ts";

const BREAKS = { "src/calc.js": source({ add: "a + b", half: "a / 3" }) };

describe.for(["local", "bullmq"])("%s", (executor) => {
  async function setUp(files = {}, { env = {}, agents = "custom,tally" } = {}) {
    const repo = await withFleet(loopRepo(files));
    // The scripted agent's own files stand in for its installation on the worker.
    writeFiles(repo.home, {
      "agent.sh": "#!/bin/sh\n",
      wrapper: `#!/bin/sh\nHOME='${repo.home}' exec '${repo.home}/agent.sh' "$@"\n`,
    });
    const own = {
      ...env,
      BB_LANES_CUSTOM_COMMAND: `${repo.home}/wrapper {prompt_file}`,
      TALLY_NAME: "local",
    };
    if (executor === "local") Object.assign(repo.env, env);
    else await repo.startWorker("w1", { env: own, flags: ["--concurrency", "3", "--agents", agents] });
    repo.env.BB_LANES_EXECUTOR = executor;
    return repo;
  }

  it("retries on evidence, and leaves a proven branch with its lineage", async () => {
    const repo = await setUp();
    const { lane, decided, exitCode } = await repo.attempts([BREAKS, FIX], "--check", CHECK);
    expect([exitCode, lane.status, lane.attempts, decided]).toEqual([0, "proven", 2, ["RETRY", "ACCEPT"]]);
    expect(lane.worker).toBe(executor === "local" ? undefined : "w1");
    expect(repo.prompt(2)).toContain("halves");
    expect(repo.git("rev-parse", lane.branch)).toBe(lane.head);
    expect((await repo.bb("bound", "inspect", lane.id)).stdout).toMatch(/RETRY.*ACCEPT/s);
    expect((await repo.bb("lanes", "take", lane.id, "--apply")).exitCode).toBe(0);
    expect(fs.readFileSync(path.join(repo.root, "src/calc.js"), "utf8")).toBe(FIX["src/calc.js"]);
    expect(repo.git("ls-remote", "origin", "refs/bundlebox/*")).toBe("");
  });

  it("rolls back what breaks the policy, and keeps it under a ref", async () => {
    const repo = await setUp(policy({ change_scope: { forbidden_paths: ["secrets/**"] } }));
    const { lane } = await repo.attempts([{ ...FIX, "secrets/a.txt": "x" }], "--check", CHECK);
    expect(lane).toMatchObject({ status: "failed", reason: "rolled-back", head: lane.base });
    expect(repo.changedAt(`refs/bundlebox/removed/${lane.id}/1`)).toEqual(["secrets/a.txt", "src/calc.js"]);
  });

  it("goes on from a lane's branch, with the coordinator's config", async () => {
    const repo = await setUp();
    repo.env.BB_LANES_MAX_ATTEMPTS = "1";
    const { lane } = await repo.attempts([{ ...BREAKS, "first.txt": "" }, FIX], "--check", CHECK);
    expect(lane).toMatchObject({ status: "failed", attempts: 1 });
    const { lanes } = await repo.json("work", "--continue", lane.id, "Leave half alone", "--apply");
    expect(lanes).toMatchObject([{ status: "proven", attempts: 2 }]);
    expect(repo.prompt(2)).toContain("Leave half alone");
    expect(repo.changedAt(lane.branch)).toEqual(["first.txt", "src/calc.js"]);
  });

  it("stops at a set-up error before any attempt, and never starts the next wave", async () => {
    const repo = await setUp();
    await repo.plan(2, 1, () => "no-such-program");
    const { exitCode, error, lanes } = await repo.json("run", "--apply");
    expect([exitCode, error.message]).toEqual([2, expect.stringContaining("no-such-program")]);
    expect(lanes).toMatchObject([{ reason: "setup", head: null }, { reason: "not-started" }]);
    expect(repo.calls()).toEqual([]);
  });

  it("keeps to --max-parallel, ends its agents at an interrupt, and resumes", async () => {
    const repo = await setUp();
    await repo.plan(3);
    repo.hold("local");
    const run = startBb(repo, "run", "--max-parallel", "2", "--apply", "--json");
    await until(() => expect(repo.calls()).toHaveLength(2));
    run.child.kill("SIGINT");
    const { exitCode, stdout } = await run.done;
    expect([exitCode, ...JSON.parse(stdout).lanes.map(({ reason }) => reason)]).toEqual([
      130,
      "interrupted",
      "interrupted",
      "not-started",
    ]);
    expect(repo.calls().map(({ pid }) => isRunning(pid))).toEqual([false, false]);
    repo.hold("local", false);
    const { lanes } = await repo.json("run", "--resume", "--apply");
    expect(lanes.map(({ status }) => status)).toEqual(Array(3).fill("proven"));
    expect(lanes.reduce((sum, { used }) => sum + used.input, 0)).toBe(
      repo.calls().reduce((sum, { pid }) => sum + pid, 0),
    );
  });

  it("gives the bill that the API gave, in the report and in `session`, and keeps the daily budget", async () => {
    const api = await scriptedModel(MODELS[0], [
      call("write", { path: "src/calc.js", content: FIX["src/calc.js"] }),
      { text: "Done." },
    ]);
    onTestFinished(api.close);
    const repo = await setUp({}, { env: api.env, agents: "builtin" });
    repo.env.BB_LANES_DAILY_BUDGET_USD = "1";
    const work = () =>
      repo.json("work", "Make add return the sum", "--check", CHECK, "--agent", "builtin", "--apply");
    expect((await work()).lanes).toMatchObject([{ status: "proven", used: api.billed() }]);
    const { sessions } = await repo.json("session", "list");
    expect(sessions).toMatchObject([{ agent: "builtin", used: api.billed() }]);

    repo.env.BB_LANES_DAILY_BUDGET_USD = String(sessions[0].costUsd);
    expect((await work()).lanes).toMatchObject([{ reason: "refused", attempts: 0 }]);
    expect(api.requests).toHaveLength(2);
  });
});
