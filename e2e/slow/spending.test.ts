// Real agents against a scripted API. This proves the caps and the comparison's plumbing, and no saving.
import { expect, it } from "vitest";
import { AGENTS } from "../support/agents.js";
import { bbRepo } from "../support/bb.ts";
import { CALC, CHECK } from "../support/calc.ts";
import { startBb } from "../support/processes.ts";
import { scriptedAgent } from "../support/real-agent.js";

// The agents' default models, and the scripted provider's, may be newer than the shipped table.
const RATES = { input: 3, output: 15 };
const PRICES = { "claude-opus-5-6": RATES, "gpt-6.3-astra": RATES, model: RATES };

it.for(["claude", "codex", "gemini", "opencode", "copilot"])("stops %s at the day's cap", async (name) => {
  const cap = 0.01;
  const repo = bbRepo({
    "package.json": {},
    ...CALC,
    ".bundlebox/config.json": { lanes: { daily_budget_usd: cap }, tokens: { prices: PRICES } },
  });
  const turns = Array.from({ length: 60 }, (_, n) => AGENTS[name].shell(`sleep 1; echo ${n}`));
  const agent = scriptedAgent(name, repo.home, [...turns, { text: "Done." }]);
  Object.assign(repo.env, agent.env, { BB_LANES_AGENT: name });
  const work = async () =>
    JSON.parse((await startBb(repo, "work", "Make add return the sum", "--apply", "--json").done).stdout)
      .lanes[0];

  expect(await work()).toMatchObject({
    reason: "over-budget",
    agentSaid: expect.stringMatching(/^Stopped with/),
  });
  const calls = agent.turns().length;
  expect(calls).toBeLessThan(turns.length);
  expect((await repo.json("tokens", "budget")).spentUsd).toBeGreaterThanOrEqual(cap);
  expect(await work()).toMatchObject({ reason: "refused" });
  expect(agent.turns()).toHaveLength(calls);
});

it("runs one task with Claude Code bare and through bundlebox, and bills each arm as the API did", async () => {
  const repo = bbRepo({
    "package.json": {},
    ...CALC,
    ".bundlebox/bench.json": { tasks: [{ task: "Make add return the sum", check: CHECK }] },
  });
  const fix = [AGENTS.claude.shell("sed -i 's/a - b/a + b/' src/calc.js"), { text: "Done." }];
  const agent = scriptedAgent("claude", repo.home, [...fix, ...fix]);
  Object.assign(repo.env, agent.env, { BB_LANES_AGENT: "claude" });
  const argv = ["bench", "ab", "--max-usd", "5", "--model", "claude-sonnet-4-5", "--apply", "--json"];
  const report = JSON.parse((await startBb(repo, ...argv).done).stdout);

  const turns = agent.turns();
  const costOf = (calls) =>
    calls.reduce(
      (sum, { usage: u }) =>
        sum + (3 * u.input + 0.3 * u.cacheRead + 3.75 * u.cacheWrite + 15 * u.output) / 1e6,
      0,
    );
  expect(report).toMatchObject({
    bare: { proven: 1, costUsd: expect.closeTo(costOf(turns.slice(0, 2)), 6) },
    bundlebox: { proven: 1, costUsd: expect.closeTo(costOf(turns.slice(2)), 6) },
  });
  const [bare, , ours] = turns;
  expect([bare, ours].map(({ body }) => JSON.stringify(body).includes("# How to work"))).toEqual([
    false,
    true,
  ]);
  expect(ours.bytes).toBeLessThan(bare.bytes / 2);

  const savings = await repo.json("savings");
  expect(savings).toMatchObject({
    sessions: 1,
    unprobedSessions: 1,
    measured: { costUsd: expect.closeTo(report.bundlebox.costUsd, 6) },
  });
  expect(savings.estimated.high.tokens).toBeLessThan(0);
  expect((await repo.json("session")).estimatedSaving).toBe(savings.estimated.summary);
  (await repo.host()).ledger.append("probes", "agent.probed", {
    agent: "claude",
    default: 11_000,
    lean: 3000,
  });
  expect((await repo.json("savings")).estimated.parts.lean.high.tokens).toBe(2 * 8000);
});
