// Each real agent, wired together with all the others and started as a person would start it.
// What its model is sent is the evidence. This proves the plumbing, and nothing about savings.
import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { describe, expect, it } from "vitest";
import { AGENTS } from "../support/agents.js";
import { bbRepo, BIN, ROOT } from "../support/bb.ts";
import { BILLING, ROUNDING, TASK } from "../support/billing.ts";
import { scriptedAgent } from "../support/real-agent.js";

const NAMES = ["claude", "codex", "gemini", "opencode", "copilot"];
const DONE = { text: "Done." };
const MAP = "bundlebox map:";
const INSTRUCTIONS = "Start from the map that comes with a task";
const SKILL = "antislop";

const times = (text: string, part: string) => text.split(part).length - 1;
const bodiesOf = (agent) => agent.turns().map(({ body }) => JSON.stringify(body));

describe.for(NAMES)("%s", (name) => {
  const { shell, read, mcp, search = (pattern) => shell(`grep -rn "${pattern}" src`) } = AGENTS[name];

  it("gets the instructions and the map once, the guards' answers, an MCP result and sieved output", async () => {
    const repo = bbRepo({
      ...BILLING,
      "CLAUDE.md": "Keep functions short.\n",
      "noisy.sh": "seq 100001 100900; echo 'Error: disk is full'; seq 100901 101800\n",
      ".bundlebox/config.json": { sieve: { enabled: true } },
    });
    const agent = scriptedAgent(name, repo.home, [
      search("function roundInvoiceTotal"),
      read("src/shipping.js"),
      read("src/shipping.js"),
      read("src/shipping.js"),
      mcp("bb_callers", { symbol: "roundInvoiceTotal" }),
      shell("sh noisy.sh"),
      shell("sh noisy.sh > log; echo lines=$(grep . log | wc -l)"),
      DONE,
    ]);
    expect((await repo.bb("wire", "--agents", NAMES.join(), "--apply")).exitCode).toBe(0);
    const printed = await agent.ask(TASK, repo.root);

    const bodies = bodiesOf(agent);
    expect(bodies.length, printed).toBe(8);
    const [first, searched, readOnce, repeated, insisted, called, sieved, piped] = bodies;
    expect([times(first, MAP), times(first, INSTRUCTIONS), first.includes(SKILL)]).toEqual([1, 1, true]);
    expect(first).toMatch(/src\/billing\.js: \d+-\d+ roundInvoiceTotal/);
    expect(first.includes("Keep functions short.")).toBe(["claude", "opencode", "copilot"].includes(name));
    expect([times(searched, "bundlebox answered this search"), times(searched, ROUNDING)]).toEqual([1, 1]);
    expect([readOnce, repeated].map((body) => times(body, "parcelField49"))).toEqual([1, 1]);
    expect([repeated, insisted].map((body) => times(body, "already in this conversation"))).toEqual([1, 1]);
    expect(times(called, "src/checkout.js")).toBeGreaterThan(times(insisted, "src/checkout.js"));
    expect(sieved).toContain("Error: disk is full");
    expect(piped).toContain("lines=1801");
    // Codex and Gemini CLI could replace an output only by making the call look failed.
    const isSieved = name !== "codex" && name !== "gemini";
    expect(sieved.includes("bundlebox sieve:") && !sieved.includes("100500")).toBe(isSieved);
    // What was sent once is sent again unchanged, or the provider's prompt cache would miss.
    const outputs = agent
      .turns()
      .map(({ body }) =>
        JSON.stringify(body).match(/bundlebox (?:map|answered|sieve)(?:\\.|[^"\\]){0,300}/g),
      );
    expect(
      outputs.filter((later, at) => at > 0 && !outputs[at - 1].every((text) => later.includes(text))),
    ).toEqual([]);
    expect((await repo.json("wire", "status")).wired.find((each) => each.agent === name)).not.toHaveProperty(
      "trust",
    );

    // The agent insisted on the read, so the guards cost it a turn.
    const { parts } = (await repo.json("savings")).estimated;
    expect(Object.keys(parts).filter((part) => parts[part].high.tokens < 0)).toEqual([
      "wiring",
      "maps",
      "guards",
    ]);
    expect(parts.sieve.high.tokens > 0).toBe(isSieved);

    const uptake = await repo.json("uptake");
    expect(
      Object.fromEntries(uptake.parts.map(({ part, taken, chances }) => [part, `${taken}/${chances}`])),
    ).toMatchObject({
      map: "0/1",
      guards: "1/2",
      sieve: isSieved ? "1/1" : "0/0",
      lookups: "1/1",
      mcp: "1/1",
      cli: "0/1",
    });
  });
});

describe("Claude Code", () => {
  const { shell, read } = AGENTS.claude;
  const tool = (name: string, input: object) => ({
    tools: [{ name, input: { file_path: "{{cwd}}/src/billing.js", ...input } }],
  });

  it("can edit a file whose whole read was answered, and keeps its user's deny rule", async () => {
    const repo = bbRepo({
      ...BILLING,
      ".claude/settings.json": { permissions: { deny: ["Bash(git tag:*)"] } },
    });
    const agent = scriptedAgent("claude", repo.home, [
      read("src/billing.js"),
      tool("Read", { offset: 300, limit: 5 }),
      tool("Edit", { old_string: "Math.floor", new_string: "Math.round" }),
      shell("git tag demo"),
      DONE,
    ]);
    await repo.bb("wire", "--agents", "claude", "--global", "--apply");
    await agent.ask(TASK, repo.root);
    expect(bodiesOf(agent)[1]).toContain("these are the likeliest for the task");
    expect(bodiesOf(agent).at(-1)).not.toContain("auditField59");
    expect([repo.git("diff", "--stat"), repo.git("tag")]).toEqual([
      expect.stringContaining("1 insertion"),
      "",
    ]);
  });

  it("lets a sub-agent, and a compacted conversation, read what was read before", async () => {
    const repo = bbRepo(BILLING);
    const child = {
      description: "Look",
      prompt: "Read it.",
      subagent_type: "general-purpose",
      run_in_background: false,
    };
    const again = read("src/shipping.js");
    const agent = scriptedAgent("claude", repo.home, [
      again,
      { tools: [{ name: "Agent", input: child }] },
      again,
      DONE,
      DONE,
      { text: "<summary>Short.</summary>" },
      shell("cat src/shipping.js"),
      DONE,
    ]);
    await repo.bb("wire", "--agents", "claude", "--apply");
    const messages = [TASK, "/compact", "go on"].map(
      (content) => `${JSON.stringify({ type: "user", message: { role: "user", content } })}\n`,
    );
    const streaming = ["--input-format", "stream-json", "--output-format", "stream-json", "--verbose"];
    expect(await agent.ask(messages, repo.root, [...streaming, ...AGENTS.claude.headless])).toContain(
      "compact_boundary",
    );
    expect(bodiesOf(agent)[3]).toContain("parcelField49");
    expect(bodiesOf(agent)).toHaveLength(8);
    expect(bodiesOf(agent).join()).not.toContain("already in this conversation");
    expect(times(bodiesOf(agent).at(-1), MAP)).toBe(1);
  });

  it("installs the plugin from the marketplace, which stands aside once the project is wired", async () => {
    const repo = bbRepo(BILLING);
    const market = path.join(repo.home, "market");
    for (const part of [
      ".claude-plugin",
      "packages/adapter-claude/plugin",
      "packages/verb-slop/skills",
      "packages/verb-finish/skills",
    ])
      fs.cpSync(path.join(ROOT, part), path.join(market, part), { recursive: true, verbatimSymlinks: true });
    writeFiles(repo.home, { "bin/bb": `#!/bin/sh\nexec '${process.execPath}' '${BIN}' "$@"\n` });
    const agent = scriptedAgent("claude", repo.home, [DONE], {
      basePath: `${repo.home}/bin:${process.env.PATH}`,
    });

    expect(await agent.ask("", repo.root, ["plugin", "validate", market])).toContain("Validation passed");
    await agent.ask("", repo.root, ["plugin", "marketplace", "add", market]);
    await agent.ask("", repo.root, ["plugin", "install", "bundlebox@bundlebox"]);
    await agent.ask(TASK, repo.root);
    await repo.bb("wire", "--agents", "claude", "--apply");
    await agent.ask(TASK, repo.root);
    const [alone, wired] = bodiesOf(agent);
    expect([
      times(alone, MAP),
      alone.includes(SKILL),
      alone.includes("bb_pinpoint"),
      times(wired, MAP),
    ]).toEqual([1, true, true, 1]);
  });
});

it("gives Aider the instructions beside its user's own", async () => {
  const repo = bbRepo({
    "STYLE.md": "Keep functions short.\n",
    ".aider.conf.yml": "read: STYLE.md # ours\n",
  });
  const agent = scriptedAgent("aider", repo.home, [DONE]);
  await repo.bb("wire", "--agents", "aider", "--apply");
  await agent.ask("", repo.root, [
    "--message",
    TASK,
    "--no-check-update",
    "--no-analytics",
    "--yes-always",
    "--no-show-release-notes",
    "--map-tokens",
    "0",
  ]);
  expect([INSTRUCTIONS, "Keep functions short."].map((text) => times(bodiesOf(agent)[0], text))).toEqual([
    1, 1,
  ]);
});
