// The agent here is a script that writes Claude Code's transcripts. The real ones meet their caps in e2e/slow.
import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { afterEach, describe, expect, it, vi } from "vitest";
import { bbRepo } from "../support/bb.ts";
import { CALC, CHECK } from "../support/calc.ts";

const PRICED = "claude-sonnet-4-5-20250929";
const TOKENS_PER_DOLLAR = 1e6 / 15;

function line(
  id: string,
  usd: number,
  { time = new Date().toISOString(), model = PRICED, cwd = "/other" } = {},
) {
  const usage = { input_tokens: 0, output_tokens: Math.round(usd * TOKENS_PER_DOLLAR) };
  const message = { id, model, usage };
  return JSON.stringify({
    type: "assistant",
    timestamp: time,
    sessionId: `s-${id}`,
    requestId: id,
    cwd,
    message,
  });
}

function project(config: object = {}) {
  const repo = bbRepo({ "package.json": {}, ...CALC, ".bundlebox/config.json": config });
  const spend = (id: string, usd: number, more = {}) =>
    writeFiles(repo.home, { [`.claude/projects/other/s-${id}.jsonl`]: `${line(id, usd, more)}\n` });
  /** The agent works, logs one call that costs this much, and may linger. */
  const agent = (usd: number, works: string, lingers = "", model = PRICED) => {
    const call = line("ID", usd, { time: "TIME", cwd: "CWD", model });
    const script = `#!/bin/sh
[ "$1" = --version ] && echo 2.1.0 && exit
touch "$HOME/started"; mkdir -p "$HOME/.claude/projects/lane"
${works}
echo '${call}' | sed "s|ID|$$|g; s|CWD|$PWD|; s|TIME|$(node -p 'new Date().toISOString()')|" > "$HOME/.claude/projects/lane/s-$$.jsonl"
${lingers}
`;
    writeFiles(repo.home, { "bin/claude": script });
    Object.assign(repo.env, {
      PATH: `${repo.home}/bin${path.delimiter}${process.env.PATH}`,
      BB_LANES_AGENT: "claude",
    });
  };
  const work = async () =>
    (await repo.json("work", "Make add return the sum", "--check", CHECK, "--apply")).lanes[0];
  const hasStarted = () => fs.existsSync(path.join(repo.home, "started"));
  return { repo, spend, agent, work, hasStarted };
}

const FIXES = "sed -i.bak 's/a - b/a + b/' src/calc.js && rm src/calc.js.bak";
const HANGS = "sleep 600";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

describe("the window", () => {
  it.for([
    [(reset: number) => reset / 1000, "reported"],
    [(reset: number) => new Date(reset).toISOString(), "reported"],
    [() => undefined, "estimated"],
  ] as const)("takes the status line's reset in any spelling (%#)", async ([spell, edges]) => {
    const { repo, spend } = project();
    const reset = Math.floor(Date.now() / 1000) * 1000 + 3_600_000;
    spend("a", 0.3);
    repo.stdin = JSON.stringify({
      session_id: "s-a",
      rate_limits: { five_hour: { used_percentage: 85, resets_at: spell(reset) } },
    });
    expect((await repo.bb("monitor", "statusline")).stdout).toMatch(/^5h 85% · resets .* · session \$0\.30/);
    const { exitCode, windows } = await repo.json("monitor");
    expect([exitCode, windows[0].block.edges]).toEqual([10, edges]);
    expect(Date.parse(windows[0].block.resetsAt) === reset).toBe(edges === "reported");
  });

  it("is not emptied by an idle session's older figure, nor broken by a bad payload", async () => {
    const { repo } = project();
    const resets = Math.floor(Date.now() / 1000) + 3600;
    const payloads = [90, 20].map((used) =>
      JSON.stringify({ rate_limits: { five_hour: { used_percentage: used, resets_at: resets } } }),
    );
    for (const payload of [...payloads, "{torn", "null"]) {
      repo.stdin = payload;
      expect((await repo.bb("monitor", "statusline")).stdout).toMatch(/^5h 90%/);
    }
  });

  it("refuses an attempt when another project has nearly used it, until that is allowed", async () => {
    const { repo, spend, agent, work, hasStarted } = project({ monitor: { limit: 22_000 } });
    spend("a", 0.3);
    agent(0, FIXES);
    expect(await repo.json("monitor", "guard")).toMatchObject({ exitCode: 10, allowed: false });
    expect(await repo.json("monitor", "guard", "--allow-near")).toMatchObject({ exitCode: 0 });
    expect(await work()).toMatchObject({ status: "interrupted", reason: "refused" });
    expect(hasStarted()).toBe(false);
    repo.env.BB_MONITOR_ALLOW_NEAR = "true";
    expect((await repo.json("run", "--resume", "--apply")).lanes[0].status).toBe("proven");
  });
});

describe("the daily budget", () => {
  it("cuts the day where the reports do", async () => {
    vi.stubEnv("TZ", "Asia/Shanghai");
    vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2026-03-11T02:00Z") });
    const { repo, spend } = project({ lanes: { daily_budget_usd: 1 } });
    spend("yesterday", 6, { time: "2026-03-10T15:30:00Z" });
    spend("today", 0.3, { time: "2026-03-10T17:30:00Z" });
    expect(await repo.json("tokens", "budget")).toMatchObject({
      day: "2026-03-11",
      spentUsd: expect.closeTo(0.3),
      leftUsd: expect.closeTo(0.7),
    });
  });

  it("refuses a lane that what is left cannot cover", async () => {
    const { spend, agent, work, hasStarted } = project({
      lanes: { daily_budget_usd: 1, max_budget_usd: 0.5 },
    });
    spend("a", 0.6);
    agent(0, FIXES);
    expect((await work()).evidence[0].summary).toMatch(/\$0\.60+ is spent, which leaves less than/);
    expect(hasStarted()).toBe(false);
  });

  it("holds a lane's share while it runs, and frees it afterwards", async () => {
    const { repo, agent, work } = project({ lanes: { daily_budget_usd: 1, max_budget_usd: 0.6 } });
    agent(0.15, FIXES, 'until [ -f "$HOME/go" ]; do sleep 0.1; done');
    const first = work();
    await expect
      .poll(() => repo.json("tokens", "budget"), { timeout: 60_000 })
      .toMatchObject({ spentUsd: expect.closeTo(0.15), inFlight: [{ reservedUsd: expect.closeTo(0.45) }] });
    expect((await work()).evidence[0].summary).toMatch(/\$0\.450* is reserved for lanes in flight/);
    writeFiles(repo.home, { go: "" });
    expect(await first).toMatchObject({ status: "proven" });
    expect(await repo.json("tokens", "budget")).toMatchObject({
      inFlight: [],
      leftUsd: expect.closeTo(0.85),
    });
  });

  it("stops a lane that uses it up", async () => {
    const { spend, agent, work } = project({ lanes: { daily_budget_usd: 1 } });
    spend("a", 0.6);
    agent(0.45, "", HANGS);
    expect(await work()).toMatchObject({
      reason: "over-budget",
      agentSaid: expect.stringContaining("$1.05 spent"),
    });
  });
});

describe("a lane's cap", () => {
  it("stops the agent once, and still judges its work", async () => {
    const { agent, work } = project({ lanes: { max_budget_usd: 0.2 } });
    agent(0.3, "", HANGS);
    expect(await work()).toMatchObject({ status: "failed", reason: "over-budget", attempts: 1 });
    agent(0.3, FIXES, HANGS);
    expect(await work()).toMatchObject({ status: "proven", costUsd: expect.closeTo(0.3) });
  });

  it("stops an agent whose model has no price", async () => {
    const { agent, work } = project({ lanes: { max_budget_usd: 100 } });
    agent(0.01, "", HANGS, "house-model");
    expect((await work()).agentSaid).toMatch(/spending is unknown: the model house-model has no price/);
  });
});

describe("bench ab", () => {
  const suite = (count: number) => ({
    tasks: Array.from({ length: count }, () => ({ task: "Make add return the sum", check: CHECK })),
  });

  it("spends nothing without --apply, and says what would run", async () => {
    const { repo, agent, hasStarted } = project();
    repo.commit({ ".bundlebox/bench.json": suite(2) });
    agent(0.3, FIXES);
    const { stdout } = await repo.bb("bench", "ab", "--max-usd", "3");
    expect(stdout).toMatch(/4 lanes with claude.*at most \$3\.00[^]*add\(2, 3\)[^]*at least 5 tasks/);
    expect([hasStarted(), (await repo.json("lanes", "list")).lanes]).toEqual([false, []]);
    expect((await repo.bb("bench", "ab")).stderr).toContain("--max-usd");
  });

  it("gives the bare arm one attempt, and drops the pair that its cap cuts short", async () => {
    const { repo, agent } = project();
    repo.commit({ ".bundlebox/bench.json": suite(3) });
    agent(0.3, `if grep -q "How to work"\nthen ${FIXES}\nfi`);
    const report = await repo.json("bench", "ab", "--max-usd", "1", "--apply");
    expect(report).toMatchObject({
      pairs: [{ bare: { status: "unproven" }, bundlebox: { status: "proven" } }],
      spentUsd: expect.closeTo(0.9),
      stoppedBecause: "the spending cap was reached",
      ratio: null,
    });
  });
});

describe("unknown spending", () => {
  it.for([
    [
      "a model with no price",
      /house-model has no price/,
      ({ spend }) => spend("a", 0.1, { model: "house-model" }),
    ],
    [
      "a broken ledger",
      /ledger/,
      ({ repo }) => writeFiles(repo.home, { ".bundlebox/ledger.db": "not a database, though long enough" }),
    ],
    [
      "an agent with no transcripts",
      /cannot read what the agent "custom"/,
      ({ repo }) => (repo.env.BB_LANES_AGENT = "custom"),
    ],
  ] as const)("from %s refuses under a cap, and only then", async ([, cause, spoil]) => {
    const made = project();
    made.repo.agent({});
    made.agent(0, FIXES);
    spoil(made);
    expect(await made.repo.json("monitor", "guard")).toMatchObject({ allowed: true });
    made.repo.env.BB_LANES_DAILY_BUDGET_USD = "50";
    expect(await made.repo.json("monitor", "guard")).toMatchObject({
      exitCode: 20,
      why: expect.stringMatching(cause),
    });
  });
});
