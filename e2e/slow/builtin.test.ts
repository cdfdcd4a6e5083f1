// Lanes of the built-in agent against a scripted API. This proves the plumbing, and nothing about a model's skill.
import fs from "node:fs";
import path from "node:path";
import { openTape } from "@bundlebox/lib-turn";
import { expect, it, onTestFinished } from "vitest";
import { bbRepo } from "../support/bb.ts";
import { call, MODELS, scriptedModel } from "../support/builtin.js";
import { ADDS, CALC, suite } from "../support/calc.ts";
import { scriptedAgent } from "../support/real-agent.js";

const TASK = "Make add return the sum";
const DONE = { text: "Done." };
const FIX = call("edit", { path: "src/calc.js", old: "add = (a, b) => a - b", new: "add = (a, b) => a + b" });
const TEST = call("write", { path: "test/add.test.js", content: suite(ADDS) });

async function project(turns: object[], model = MODELS[0], env = {}) {
  const repo = bbRepo({ "package.json": {}, ...CALC });
  const api = await scriptedModel(model, turns);
  onTestFinished(api.close);
  Object.assign(repo.env, api.env, { BB_LANES_AGENT: "builtin" }, env);
  const work = async (...argv: string[]) =>
    JSON.parse((await repo.bb("work", ...argv, "--apply", "--json")).stdout).lanes[0];
  return { repo, api, work, sent: () => JSON.stringify(api.requests.at(-1).body) };
}

it.for(MODELS)("takes a lane to proven with %s, over two attempts on one tape", async (model) => {
  const look = call("bb", { command: "snapgen skeleton src/calc.js" });
  const { repo, api, work, sent } = await project(
    [
      look,
      FIX,
      call("shell", { command: "env" }),
      DONE,
      call("subagent", { task: "Add a test" }),
      TEST,
      DONE,
    ],
    model,
  );
  const first = await work(TASK);
  expect(first).toMatchObject({ reason: "no-regression", agentSaid: DONE.text, used: api.billed() });
  const lane = await work("--continue", first.id, ",now add a test");
  expect(lane).toMatchObject({ status: "proven", attempts: 2, used: api.billed() });
  expect(repo.git("diff", "--name-only", "main", lane.branch)).toBe("src/calc.js\ntest/add.test.js");
  expect(sent().match(/# How to work/g)).toHaveLength(1);
  expect(sent()).toContain(`BB_LANE=${lane.id}`);
  expect(sent()).not.toMatch(/API_KEY|BB_HOME/);

  const host = await repo.host();
  const results = await (await openTape(host, `lane:${lane.id}`)).read({ kinds: ["tool-result"] });
  expect(results.map(({ tool, isError }) => !isError && tool)).toEqual(["bb", "edit", "shell", "subagent"]);
  expect((await host.call("session list")).sessions).toMatchObject([
    { agent: "builtin", used: api.billed() },
  ]);
});

it("opens with a tenth of Claude Code's default request, or less", async () => {
  const { repo, api } = await project([DONE]);
  await repo.bb("chat", TASK);
  const claude = scriptedAgent("claude", repo.home, [DONE]);
  await claude.ask(TASK, repo.root);
  expect(api.requests[0].bytes / claude.turns()[0].bytes).toBeLessThanOrEqual(0.1);
});

it("resumes after it is killed in the middle of a tool", async () => {
  // The shell's parent is the agent's own process.
  const { work, sent } = await project([FIX, call("shell", { command: "kill -9 $PPID" }), TEST, DONE]);
  const first = await work(TASK);
  expect(first.status).not.toBe("proven");
  expect(await work("--continue", first.id, "Go on")).toMatchObject({ status: "proven" });
  expect(sent()).toMatch(/Edited src\/calc\.js.*No result was recorded.*Go on/);
});

it("stops at the lane's cap in dollars or steps, and is not refused for its own reservation", async () => {
  const pause = call("shell", { command: "sleep 0.3" });
  const capped = await project([pause], MODELS[0], { BB_LANES_MAX_BUDGET_USD: "0.003" });
  expect(await capped.work(TASK)).toMatchObject({ reason: "over-budget" });

  const { repo, work, api } = await project([pause]);
  repo.commit({
    ".bundlebox/config.json": { lanes: { daily_budget_usd: 5, max_parallel: 1, max_turns: 3 } },
  });
  expect((await work(TASK)).agentSaid).toContain("3 steps (lanes.max_turns)");
  expect(api.requests).toHaveLength(3);
});

it("says that it has no key, and is never auto's choice", async () => {
  const { repo, work } = await project([DONE], MODELS[0], { ANTHROPIC_API_KEY: "" });
  expect(await work(TASK)).toMatchObject({
    reason: "agent-error",
    agentSaid: expect.stringContaining("Set ANTHROPIC_API_KEY"),
  });
  fs.mkdirSync(path.join(repo.home, "bin"));
  fs.writeFileSync(path.join(repo.home, "bin/claude"), "#!/bin/sh\n", { mode: 0o755 });
  Object.assign(repo.env, { BB_LANES_AGENT: "auto", PATH: `${repo.home}/bin:${repo.env.PATH}` });
  expect(JSON.parse((await repo.bb("work", TASK, "--json")).stdout).agent).toBe("claude");
});
