// The bill for real agents' sessions against what the scripted API billed. This proves the counting, and nothing else.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { withUsage } from "../../packages/lib-usage/src/index.ts";
import { AGENTS } from "../support/agents.js";
import { bbRepo, BIN } from "../support/bb.ts";
import { BILLING, TASK } from "../support/billing.ts";
import { pinned, scriptedAgent } from "../support/real-agent.js";

const DONE = { text: "Done." };

function ccusage(repo, agent: string) {
  const launcher = path.join(createRequire(import.meta.url).resolve("ccusage/package.json"), "../src/cli.js");
  const printed = execFileSync(process.execPath, [launcher, agent, "daily", "--json", "--offline"], {
    cwd: repo.root,
    env: { HOME: repo.home },
  });
  const { inputTokens, cacheReadTokens, cacheCreationTokens, outputTokens } = JSON.parse(printed).totals;
  return {
    input: inputTokens,
    cacheRead: cacheReadTokens,
    cacheWrite: cacheCreationTokens,
    output: outputTokens,
  };
}

describe.for(["claude", "codex", "gemini", "opencode", "copilot"])("%s", (name) => {
  const { read, shell, write, subagent } = AGENTS[name];

  it("is billed to the token, sub-agent included, and its activity is read", async () => {
    const repo = bbRepo(BILLING);
    const turns = [
      read("src/shipping.js"),
      shell("echo boom; exit 3"),
      write("note.txt", "x\n"),
      ...subagent,
      DONE,
    ];
    const agent = scriptedAgent(name, repo.home, turns);
    await repo.bb("wire", "--agents", name, "--apply");
    const printed = await agent.ask(TASK, repo.root);
    // OpenCode has no hook for a session's end, and Codex gives its own one second, which a busy machine may miss.
    const hasBill = fs.existsSync(path.join(repo.root, ".bundlebox/out/bill.txt"));
    expect(hasBill || name === "opencode" || name === "codex").toBe(true);

    const bill = await repo.json("session");
    expect(bill, printed).toMatchObject({
      agent: name,
      cwd: repo.root,
      used: agent.billed(),
      subagents: { replies: 1 },
    });
    expect((await repo.json("session", "list", "--all")).sessions).toHaveLength(1);
    const peers = name === "claude" || name === "codex" ? [ccusage(repo, name)] : [];
    for (const counted of peers) expect(counted).toEqual(bill.used);

    const activity = await withUsage(await repo.host(), (usage) => usage.activity(name, bill.id));
    const own = (type: string) => activity.filter((item) => item.type === type && !item.actor);
    expect(own("prompt").map(({ text }) => text)).toEqual([TASK]);
    expect(own("context").map(({ text }) => text)).toEqual([expect.stringContaining("bundlebox map:")]);
    const [reading, running, writing] = own("tool-call");
    expect(JSON.stringify(reading.call)).toContain("src/shipping.js");
    expect(running.call).toMatchObject({ kind: "shell", command: "echo boom; exit 3" });
    expect(writing.call).toEqual({ kind: "edit", paths: [expect.stringMatching(/note\.txt$/)] });
    expect(own("tool-result").slice(0, 2)).toMatchObject([
      { id: reading.id, text: expect.stringContaining("parcelField49"), isError: false },
      { id: running.id, text: expect.stringContaining("boom"), isError: true },
    ]);
    expect(
      activity
        .filter(({ type }) => type === "reply")
        .map(({ used }) => used.output)
        .toSorted(),
    ).toEqual(
      agent
        .requests()
        .map(({ usage }) => usage.output)
        .toSorted(),
    );
  });

  it("is probed with no call to its API", async () => {
    const repo = bbRepo(BILLING);
    // bundlebox itself starts in the namespace, where its recorder is.
    const agent = scriptedAgent(name, repo.home, [DONE], { program: process.execPath });
    const PATH = `${pinned("node_modules/.bin")}:${process.env.PATH}`;
    const argv = [BIN, "tokens", "profile", "--agent", name, "--probe", "--write", "--json", "--quiet"];
    const printed = await agent.ask("", repo.root, argv, { PATH });
    const { probed, overhead } = JSON.parse(printed);
    expect(agent.requests()).toEqual([]);
    expect(probed?.lean.toolTokens, printed).toBeGreaterThan(300);
    expect(probed.lean.tokens).toBeGreaterThan(probed.lean.toolTokens);
    expect(probed.full.tokens).toBeGreaterThan(probed.lean.tokens);
    expect((await repo.json("context", "src")).overhead).toBe(overhead);
  });
});

it("counts Claude Code's compaction, which ccusage misses, and nothing twice after a resume, a fork or a clear", async () => {
  const repo = bbRepo(BILLING);
  const { headless, read } = AGENTS.claude;
  const agent = scriptedAgent("claude", repo.home, [
    read("src/shipping.js"),
    DONE,
    { text: "<summary>Short.</summary>" },
    DONE,
  ]);
  const streaming = [
    "--input-format",
    "stream-json",
    "--output-format",
    "stream-json",
    "--verbose",
    ...headless,
  ];
  const converse = (prompts: string[], ...flags: string[]) =>
    agent.ask(
      prompts.map((content) => `${JSON.stringify({ type: "user", message: { role: "user", content } })}\n`),
      repo.root,
      [...flags, ...streaming],
    );
  const total = async () => (await repo.json("session", "list")).total.used;

  expect(await converse([TASK, "/compact", "go on"])).toContain("compact_boundary");
  expect(await total()).toEqual(agent.billed());
  expect(agent.billed().output - ccusage(repo, "claude").output).toBe(agent.requests()[2].usage.output);

  const { id } = await repo.json("session");
  await converse(["more"], "--resume", id);
  expect(await total()).toEqual(agent.billed());
  await converse(["another way"], "--resume", id, "--fork-session");
  expect(await total()).toEqual(agent.billed());
  expect((await repo.json("session")).replies).toBe(1);
  await converse(["one", "/clear", "two"]);
  expect(await total()).toEqual(agent.billed());
});

it("counts nothing twice after Codex resumes or forks", async () => {
  const repo = bbRepo(BILLING);
  const agent = scriptedAgent("codex", repo.home, [DONE]);
  await agent.ask(TASK, repo.root);
  const { id } = await repo.json("session");
  for (const verb of ["resume", "fork"])
    await agent.ask("more", repo.root, [...AGENTS.codex.headless, verb, id, "-"]);
  const { sessions, total } = await repo.json("session", "list");
  expect([sessions.map(({ replies }) => replies), total.used]).toEqual([[1, 2], agent.billed()]);
});
