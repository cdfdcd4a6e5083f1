// The other real agents against a scripted API. This proves the plumbing, and nothing about a model's skill.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { AGENTS, SCRIPTED_PORT } from "../support/agents.js";
import { bbRepo, BIN } from "../support/bb.ts";
import { ADDS, CALC, suite } from "../support/calc.ts";
import { startBb } from "../support/processes.ts";
import { pinned, scriptedAgent } from "../support/real-agent.js";

const DONE = { text: "Done. All tests pass." };

function project(name: string, turns: object[]) {
  const repo = bbRepo({ "package.json": {}, ...CALC });
  const agent = scriptedAgent(name, repo.home, turns);
  Object.assign(repo.env, agent.env, { BB_LANES_AGENT: name });
  const work = async (...argv: string[]) =>
    JSON.parse((await startBb(repo, "work", ...argv, "--apply", "--json").done).stdout).lanes[0];
  const changed = (lane) => repo.git("diff", "--name-only", "main", lane.branch).split("\n");
  return { repo, agent, work, changed };
}

describe.for(["codex", "gemini", "opencode", "copilot"])("%s", (name) => {
  const { shell, write, home = {} } = AGENTS[name];

  it("takes a lane to proven over two attempts of one conversation, with the API's own usage", async () => {
    const { repo, agent, work, changed } = project(name, [
      shell("sed -i 's/a - b/a + b/' src/calc.js"),
      DONE,
      write("test/add.test.js", suite(ADDS)),
      { text: "Added." },
    ]);
    const first = await work("Make add return the sum");
    expect(first).toMatchObject({ reason: "no-regression", agentSaid: DONE.text, used: agent.billed() });
    const lane = await work("--continue", first.id, "Now add a test");
    expect(lane).toMatchObject({ status: "proven", attempts: 2, used: agent.billed() });
    expect(changed(lane)).toEqual(["src/calc.js", "test/add.test.js"]);

    const taped = (await repo.json("tape", "show", lane.id)).entries;
    expect(taped.map(({ role, kind }) => role ?? kind).join(" ")).toBe(
      `anchor${" user tool-call tool-result assistant".repeat(2)}`,
    );

    const sent = JSON.stringify(agent.turns().at(-1).body);
    expect([sent.match(/# How to work/g).length, sent.includes(DONE.text)]).toEqual([1, true]);
    for (const [file, content] of Object.entries(home))
      expect(fs.readFileSync(path.join(repo.home, file), "utf8")).toBe(content);
  });

  it("fails with the API's error", async () => {
    expect(await project(name, [{ error: 400 }]).work("Make add return the sum")).toMatchObject({
      status: "failed",
      reason: "agent-error",
      agentSaid: expect.stringContaining("scripted error 400"),
    });
  });
});

describe("aider", () => {
  const edit = (file: string, before: string, after: string) =>
    `${file}\n\`\`\`\n<<<<<<< SEARCH\n${before}=======\n${after}>>>>>>> REPLACE\n\`\`\`\n`;

  it("takes a lane to proven, leaves none of its own files, and reports usage as unknown", async () => {
    const text =
      edit("src/calc.js", "exports.add = (a, b) => a - b;\n", "exports.add = (a, b) => a + b;\n") +
      edit("test/add.test.js", "", suite(ADDS));
    const { work, changed } = project("aider", [{ text }]);
    const lane = await work("Make add return the sum");
    expect(lane).toMatchObject({ status: "proven", used: null });
    expect(changed(lane)).toEqual(["src/calc.js", "test/add.test.js"]);
  });

  it("fails with the API's error, although it exits 0", async () => {
    expect(await project("aider", [{ error: 400 }]).work("Make add return the sum")).toMatchObject({
      reason: "agent-error",
      agentSaid: expect.stringContaining("scripted error 400"),
    });
  });
});

it("takes a lane to proven with Claude Code behind the real headroom proxy", async () => {
  const { shell } = AGENTS.claude;
  const repo = bbRepo({ "package.json": {}, ...CALC });
  const turns = [
    shell("sed -i 's/a - b/a + b/' src/calc.js; echo at $ANTHROPIC_BASE_URL"),
    shell(`cat > test/add.test.js <<'END'\n${suite(ADDS)}END`),
    DONE,
  ];
  // The proxy must share the agent's network, so here all of bundlebox runs inside the namespace.
  const PATH = [pinned("node_modules/.bin"), pinned("headroom/bin"), process.env.PATH].join(path.delimiter);
  const agent = scriptedAgent("claude", repo.home, turns, { program: process.execPath });
  const printed = await agent.ask(
    "",
    repo.root,
    [BIN, "work", "Make add return the sum", "--apply", "--json", "--quiet"],
    {
      PATH,
      BB_LANES_AGENT: "claude",
      BB_HEADROOM_ENABLED: "true",
    },
  );
  expect(JSON.parse(printed.split("\n")[0]).lanes[0], printed).toMatchObject({
    status: "proven",
    used: agent.billed(),
  });
  const [, port] = /at http:\/\/127\.0\.0\.1:(\d+)/.exec(JSON.stringify(agent.turns().at(-1).body));
  expect(Number(port)).not.toBe(SCRIPTED_PORT);
});
