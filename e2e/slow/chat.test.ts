// Real agent CLIs as a conversation's model step, against a scripted API. This proves the plumbing alone.
import { expect, it } from "vitest";
import { AGENTS } from "../support/agents.js";
import { bbRepo } from "../support/bb.ts";
import { scriptedAgent } from "../support/real-agent.js";

const DONE = { text: "It was teal." };

async function converse(name: string, turns: object[]) {
  const repo = bbRepo({ "a.txt": "The colour is teal.\n" });
  const agent = scriptedAgent(name, repo.home, turns);
  Object.assign(repo.env, agent.env, { BB_LANES_PASS_ENV: Object.keys(agent.env).join(",") });
  await repo.bb("chat", ",read a.txt");
  await repo.bb("chat", ",tape.handoff name=later summary=Paint-the-fence");
  const answer = await repo.json("chat", "--agent", name, "Which colour?");
  const { entries } = await repo.json("tape", "show", "--all");
  return { answer, entries, agent, sent: (at: number) => JSON.stringify(agent.turns().at(at).body) };
}

it.for(["claude", "codex", "opencode", "copilot"])("%s reaches the tape through MCP", async (name) => {
  const { answer, entries, agent, sent } = await converse(name, [
    AGENTS[name].mcp("tape_search", { query: "colour is" }),
    DONE,
  ]);
  expect(answer).toMatchObject({ ended: "answered", text: DONE.text });
  expect([sent(0).includes("Paint-the-fence"), sent(0).includes("teal"), sent(-1).includes("teal")]).toEqual([
    true,
    false,
    true,
  ]);
  expect(entries.slice(-4)).toMatchObject([
    { kind: "tool-call", tool: "tape.search", by: "agent" },
    { kind: "tool-result", isError: false },
    { kind: "step", agent: name, used: agent.billed() },
    { kind: "message", text: DONE.text },
  ]);
});

it.for(["gemini", "aider"])("%s answers from the view", async (name) => {
  const { answer, sent } = await converse(name, [DONE]);
  expect(answer).toMatchObject({ ended: "answered", text: DONE.text });
  expect(sent(0)).toContain("Paint-the-fence");
});

it("reports an agent's failure, and keeps the tape", async () => {
  const { answer, entries } = await converse("claude", [{ error: 400 }]);
  expect(answer).toMatchObject({ exitCode: 1, text: expect.stringContaining("scripted error 400") });
  expect(entries.slice(-2)).toMatchObject([{ text: "Which colour?" }, { kind: "error" }]);
});
