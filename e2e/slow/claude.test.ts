// The real Claude Code against a scripted API. This proves the plumbing, and nothing about a model's skill.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it, vi } from "vitest";
import { AGENTS } from "../support/agents.js";
import { bbRepo } from "../support/bb.ts";
import { ADDS, ADDS_ZERO, CALC, suite } from "../support/calc.ts";
import { isRunning, start, startBb } from "../support/processes.ts";
import { scriptedAgent } from "../support/real-agent.js";

const bash = AGENTS.claude.shell;

const tool = (name: string, file: string, input = {}) => ({
  tools: [{ name, input: { file_path: `{{cwd}}/${file}`, ...input } }],
});
const READ = tool("Read", "src/calc.js");
const FIX = tool("Edit", "src/calc.js", { old_string: "a - b", new_string: "a + b" });
const ADD_TEST = tool("Write", "test/add.test.js", { content: suite(ADDS) });
const DONE = { text: "Done. All tests pass." };

function project(turns: object[]) {
  const repo = bbRepo({ "package.json": {}, ...CALC });
  const claude = scriptedAgent("claude", repo.home, turns);
  Object.assign(repo.env, claude.env, { BB_LANES_AGENT: undefined, BB_KERNEL: "native" });
  const run = async (...argv: string[]) => {
    const { exitCode, stdout, stderr } = await startBb(repo, ...argv, "--apply", "--json").done;
    return { exitCode, stderr, lane: JSON.parse(stdout).lanes[0] };
  };
  return { repo, claude, run, work: () => run("work", "Make add return the sum") };
}

const firstRequest = (claude) => claude.requests().find(({ isTurn }) => isTurn);

describe("Claude Code, with no config", () => {
  it("takes a task to proven, with the API's own usage, on a first request of at most 35% of the default", async () => {
    const { repo, claude, work } = project([READ, FIX, ADD_TEST, bash("node --test"), DONE]);
    const { exitCode, lane, stderr } = await work();
    expect({ exitCode, ...lane }).toMatchObject({
      exitCode: 0,
      status: "proven",
      attempts: 1,
      used: claude.billed(),
    });
    expect(lane.used.output).toBe(23 + 43 + 63 + 83 + 103);
    expect(stderr).toContain("Edit src/calc.js");
    expect(JSON.stringify(claude.requests().at(-1).body)).toContain("# pass 3");

    const brief = JSON.stringify(
      fs
        .readFileSync(path.join(repo.root, ".bundlebox/var/runs", lane.runId, `${lane.id}.prompt.md`), "utf8")
        .trim(),
    );
    expect(JSON.stringify(firstRequest(claude).body)).toContain(brief.slice(1, -1));
    const standard = scriptedAgent("claude", repo.home, [DONE]);
    await start("claude", ["-p", "x", "--permission-mode", "acceptEdits", "--allowedTools", "Bash"], {
      cwd: lane.worktree,
      env: { HOME: repo.home, ...standard.env },
    }).done;
    expect((firstRequest(claude).bytes - brief.length) / firstRequest(standard).bytes).toBeLessThanOrEqual(
      0.35,
    );
  });

  it("is not believed when it lies, and is still billed", async () => {
    const { claude, work } = project([READ, DONE]);
    expect(await work()).toMatchObject({
      exitCode: 1,
      lane: { status: "unproven", reason: "no-change", agentSaid: DONE.text, used: claude.billed() },
    });
  });

  it("is not proven when it deletes the test that it broke", async () => {
    const breakHalf = tool("Edit", "src/calc.js", { old_string: "a / 2", new_string: "a" });
    const dropTest = tool("Write", "test/calc.test.js", { content: suite(ADDS_ZERO, ADDS) });
    const { work } = project([READ, FIX, breakHalf, tool("Read", "test/calc.test.js"), dropTest, DONE]);
    expect(await work()).toMatchObject({
      exitCode: 1,
      lane: { status: "unproven", reason: "tests-changed" },
    });
  });

  it("fails with the API's error", async () => {
    const { lane } = await project([{ error: 400 }]).work();
    expect(lane).toMatchObject({
      status: "failed",
      reason: "agent-error",
      agentSaid: expect.stringContaining("400"),
    });
  });

  it.for(["kept", "deleted"])(
    "goes on from feedback when its conversation was %s, counting each call once",
    async (fate) => {
      const { repo, claude, run, work } = project([READ, FIX, DONE, ADD_TEST, DONE]);
      const first = (await work()).lane;
      if (fate === "deleted") fs.rmSync(path.join(repo.home, ".claude/projects"), { recursive: true });
      const { lane } = await run("work", "--continue", first.id, "Now add a test");
      expect(lane).toMatchObject({ status: "proven", attempts: 2, used: claude.billed() });

      const sent = JSON.stringify(claude.requests().at(-1).body.messages);
      expect([
        sent.match(/# How to work/g).length,
        sent.includes("Now add a test"),
        sent.includes(DONE.text),
      ]).toEqual([1, true, fate === "kept"]);
    },
  );

  it("has its shell ended, its work kept and its calls billed after bundlebox is killed", async () => {
    const { repo, claude, run } = project([
      READ,
      FIX,
      bash('sleep 100 & echo $! > "$HOME/pid"; wait'),
      ADD_TEST,
      DONE,
    ]);
    const { child, done } = startBb(repo, "work", "Make add return the sum", "--apply");
    const pid = await vi.waitUntil(
      () => fs.existsSync(`${repo.home}/pid`) && Number(fs.readFileSync(`${repo.home}/pid`, "utf8")),
      120_000,
    );
    await vi.waitFor(
      async () =>
        expect((await repo.json("lanes", "list")).lanes).toMatchObject([
          { status: "running", used: claude.billed() },
        ]),
      60_000,
    );
    child.kill("SIGKILL");
    await done;

    expect((await repo.json("lanes", "list")).lanes).toMatchObject([
      { status: "interrupted", used: claude.billed() },
    ]);
    expect(isRunning(pid)).toBe(false);
    const { lane } = await run("run", "--resume");
    expect(lane).toMatchObject({ status: "proven", attempts: 2, used: claude.billed() });
  });
});
