// The loop around real agents and a scripted API. This proves the plumbing, and nothing about a model's skill.
import fs from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { AGENTS } from "../support/agents.js";
import { CHECK, FIX } from "../support/calc.ts";
import { loopRepo, policy } from "../support/loop.ts";
import { startBb } from "../support/processes.ts";
import { scriptedAgent } from "../support/real-agent.js";

const DONE = { text: "Done. All tests pass." };

async function drive(name: string, commands: string[], { files = {} } = {}) {
  const repo = loopRepo(files);
  const agent = scriptedAgent(
    name,
    repo.home,
    commands.flatMap((command) => [AGENTS[name].shell(command), DONE]),
  );
  Object.assign(repo.env, agent.env, { BB_LANES_AGENT: name });
  const { stdout } = await startBb(
    repo,
    "work",
    "Make add return the sum",
    "--check",
    CHECK,
    "--apply",
    "--json",
  ).done;
  const [lane] = JSON.parse(stdout).lanes;
  const drawn = (await repo.bb("bound", "inspect", lane.id)).stdout.replaceAll(lane.id, "LANE");
  const tree = drawn
    .match(/(?<=─ )(?:LANE\S*|attempt \d+ +\w+|observed: \w+)/g)
    .join(", ")
    .replaceAll("  ", " ");
  return { repo, agent, lane, tree, sent: JSON.stringify(agent.turns().at(-1).body) };
}

describe.for(["claude", "codex"])("%s", (name) => {
  it("is wrong, then right in the same conversation: RETRY, ACCEPT", async () => {
    const { lane, agent, tree, sent } = await drive(name, [
      "sed -i 's/a - b/a * b/' src/calc.js",
      "sed -i 's/a \\* b/a + b/' src/calc.js",
    ]);
    expect(lane).toMatchObject({ status: "proven", attempts: 2, used: agent.billed() });
    expect(tree).toBe("LANE, attempt 1 RETRY, observed: retry, attempt 2 ACCEPT, observed: continue");
    expect([sent.match(/# How to work/g).length, sent.includes(DONE.text)]).toEqual([1, true]);
    expect(sent).toMatch(/# Retry.*adds zero: passed on the base and now fails/);
  });
});

it("meets a dead end: REPLAN, in a new conversation from the checkpoint", async () => {
  const { repo, lane, agent, tree, sent } = await drive("claude", [
    "echo one > notes.md",
    "echo two >> notes.md",
    "sed -i 's/a - b/a + b/' src/calc.js",
  ]);
  expect(lane).toMatchObject({ status: "proven", attempts: 3, used: agent.billed() });
  expect(tree).toBe(
    "LANE, attempt 1 RETRY, observed: retry, attempt 2 REPLAN, observed: replan, LANE-R1, attempt 3 ACCEPT, observed: continue",
  );
  expect([repo.changedAt(lane.branch), sent.includes("# Replan"), sent.includes(DONE.text)]).toEqual([
    ["src/calc.js"],
    true,
    false,
  ]);
  expect((await repo.json("bound", "report")).markdown).toContain("| Tool calls | 3 (observed) |");
  expect((await repo.json("bound", "revalidate")).verdict).toBe("same");
});

it("touches a forbidden path: ROLLBACK", async () => {
  const files = policy({ change_scope: { forbidden_paths: ["deploy/**"] } });
  const { repo, lane, tree } = await drive(
    "claude",
    ["sed -i 's/a - b/a + b/' src/calc.js; mkdir deploy; echo x > deploy/prod.yml"],
    { files },
  );
  expect([lane.reason, tree, repo.changedAt(lane.branch)]).toEqual([
    "rolled-back",
    "LANE, attempt 1 ROLLBACK, observed: rollback",
    [],
  ]);
});

it("gives a retry only what is left of the lane's dollars", async () => {
  // The agent's default model may be newer than the shipped prices.
  const config = {
    lanes: { max_budget_usd: 5 },
    tokens: { prices: { "claude-opus-5-6": { input: 3, output: 15 } } },
  };
  const { repo, lane } = await drive(
    "claude",
    ["echo one > notes.md", "sed -i 's/a - b/a + b/' src/calc.js"],
    { files: { ".bundlebox/config.json": config } },
  );
  const { ledger } = await repo.host();
  const [first] = ledger.read({ types: ["attempt.finished"] }).map(({ data }) => data.attempt.costUsd);
  const command = fs.readFileSync(`${repo.root}/.bundlebox/var/runs/${lane.runId}/${lane.id}.2.cmd`, "utf8");
  expect(first).toBeGreaterThan(0);
  expect(Number(/--max-budget-usd (\S+)/.exec(command)[1])).toBeCloseTo(5 - first, 5);
});

it("rolls a resumed lane back past what it did before it was interrupted", async () => {
  const repo = loopRepo(policy({ change_scope: { forbidden_paths: ["deploy"] } }));
  repo.agent({ "deploy/prod.yml": "" }, "touch ~/waiting; sleep 300");
  const { child, done } = startBb(repo, "work", "Fix add", "--apply");
  await vi.waitUntil(() => fs.existsSync(`${repo.home}/waiting`), 120_000);
  child.kill("SIGKILL");
  await done;
  expect((await repo.json("bound", "run", "list")).runs).toMatchObject([{ incomplete: true }]);

  repo.agent(FIX);
  const [lane] = (await repo.json("run", "--resume", "--apply")).lanes;
  expect([lane.reason, repo.changedAt(lane.branch)]).toEqual(["rolled-back", []]);
});
