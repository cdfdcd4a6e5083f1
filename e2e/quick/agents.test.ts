// What can be shown of each adapter without its agent. The real ones run in e2e/slow.
import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { describe, expect, it } from "vitest";
import { bbRepo, onlyGit } from "../support/bb.ts";
import { CALC } from "../support/calc.ts";

/** A project whose PATH holds git and these scripts. */
function project(programs: Record<string, string>, config = {}) {
  const repo = bbRepo({ "package.json": {}, ...CALC, ".bundlebox/config.json": config });
  const bin = onlyGit(repo);
  const scripts = Object.entries(programs).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`]);
  writeFiles(bin, Object.fromEntries(scripts));
  Object.assign(repo.env, { PATH: bin, BB_LANES_AGENT: undefined });
  const plan = (...flags: string[]) => repo.json("work", "Make add return the sum", ...flags);
  const run = async (agent: string) => {
    repo.env.PATH = [bin, process.env.PATH].join(path.delimiter);
    return (await plan("--agent", agent, "--apply")).lanes[0];
  };
  return { repo, plan, run };
}

it("prefers an agent that is tested to one that merely comes first", async () => {
  expect((await project({ aider: "", cline: "", gemini: "" }).plan()).agent).toBe("gemini");
});

describe("a model tier", () => {
  it.for([
    ["claude", "small", /--model haiku/],
    ["gemini", "large", /--model pro/],
    ["codex", "large", /model_reasoning_effort="high"/],
    ["opencode", "small", /--model local\/tiny/],
    ["aider", "my-model", /--model my-model/],
    ["copilot", "large", /^(?!.*--model)/],
  ] as const)("on %s, turns %s into that agent's own words", async ([agent, model, expected]) => {
    const { plan } = project({}, { lanes: { tiers: { "opencode.small": "local/tiny" } } });
    expect((await plan("--agent", agent, "--model", model)).lanes[0].command).toMatch(expected);
  });
});

it.for([
  ["codex", { ".codex/auth.json": { tokens: {} } }, "OPENAI_API_KEY"],
  ["gemini", { ".gemini/oauth_creds.json": {} }, "GEMINI_API_KEY"],
] as const)("withholds a stray key from %s when it has a login", async ([agent, files, key]) => {
  const { repo, plan, run } = project({ [agent]: `echo "key=[$${key}]" >&2; exit 1` });
  repo.env[key] = "made-up";
  expect((await run(agent)).agentSaid).toBe("key=[made-up]");
  writeFiles(repo.home, files);
  expect((await plan("--agent", agent)).billing).toContain(`${key} is withheld`);
  expect((await run(agent)).agentSaid).toBe("key=[]");
});

it.for([
  ["claude", "error: unknown option '--tools'", "--tools"],
  ["codex", "error: unexpected argument '--json' found", "--json"],
  ["gemini", "Unknown arguments: admin-policy, adminPolicy", "--admin-policy"],
  ["aider", "aider: error: unrecognized arguments: --no-detect-urls", "--no-detect-urls"],
] as const)("names the flag that an older %s lacks", async ([agent, complaint, flag]) => {
  const { run } = project({ [agent]: `echo "${complaint}" >&2; seq 40 >&2; exit 2` });
  expect(await run(agent)).toMatchObject({
    reason: "agent-error",
    agentSaid: expect.stringContaining(`This version of ${agent} lacks "${flag}". Update it`),
  });
});

it("reads Cursor's documented stream, and resumes its conversation", async () => {
  const lines = [
    { type: "system", subtype: "init", session_id: "c1" },
    { type: "tool_call", subtype: "started", tool_call: { readToolCall: { args: { path: "a.js" } } } },
    { type: "result", subtype: "success", is_error: false, result: "Finished." },
  ];
  const { repo, run } = project({
    "cursor-agent": lines.map((line) => `echo '${JSON.stringify(line)}'`).join("\n"),
  });
  const lane = await run("cursor");
  expect(lane).toMatchObject({ reason: "no-change", agentSaid: "Finished.", used: null });
  expect((await repo.json("work", "--continue", lane.id, "Go on")).lanes[0].command).toContain("--resume c1");
});

describe("headroom", () => {
  const ON = { headroom: { enabled: true } };

  it("must be installed, and is passed over for an agent that cannot use it", async () => {
    const { plan } = project({ claude: "", gemini: "" }, ON);
    expect((await plan()).error.message).toContain("headroom was not found");
    expect((await plan("--agent", "gemini")).stderr).toContain("runs without");
  });

  it("keeps the agent from starting when the proxy does not", async () => {
    const { repo, run } = project(
      { claude: 'touch "$HOME/started"', headroom: "echo 'No module named uvicorn' >&2; exit 1" },
      ON,
    );
    expect(await run("claude")).toMatchObject({
      reason: "agent-error",
      agentSaid: expect.stringMatching(/uvicorn\n.*did not start/),
    });
    expect(fs.existsSync(`${repo.home}/started`)).toBe(false);
  });
});
