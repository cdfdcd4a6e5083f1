// Each real agent, with a scripted model that would go on for ever.
import { expect, it } from "vitest";
import { AGENTS } from "../support/agents.js";
import { bbRepo } from "../support/bb.ts";
import { CALC } from "../support/calc.ts";
import { startBb } from "../support/processes.ts";
import { scriptedAgent } from "../support/real-agent.js";

it.for(["claude", "codex", "gemini", "opencode", "copilot"])("stops %s at the day's cap", async (name) => {
  const cap = 0.01;
  const repo = bbRepo({
    "package.json": {},
    ...CALC,
    ".bundlebox/config.json": { lanes: { daily_budget_usd: cap } },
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
