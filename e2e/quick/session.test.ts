import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { BIN, ROOT } from "../support/bb.ts";
import { CALC, CHECK, FIX } from "../support/calc.ts";
import { jsonl, reply, SONNET, usageRepo } from "../support/transcripts.ts";

describe("a cost", () => {
  const costOf = async (options: object, config = {}) => {
    const repo = usageRepo({ ".bundlebox/config.json": config });
    repo.claude("s1", [reply("m1", "10:00:00", 0, options)]);
    return (await repo.json("session")).costUsd;
  };
  const written = (key: string) => ({
    usage: { input_tokens: 0, cache_creation_input_tokens: 100_000, cache_creation: { [key]: 100_000 } },
  });

  it("follows the lifetime of a cache write", async () => {
    expect(await costOf(written("ephemeral_1h_input_tokens"))).toBeCloseTo(0.6, 9);
    expect(await costOf(written("ephemeral_5m_input_tokens"))).toBeCloseTo(0.375, 9);
  });

  it("takes the long-context rate call by call", async () => {
    const repo = usageRepo();
    const sizes = [150_000, 150_000, 250_000];
    repo.claude(
      "s1",
      sizes.map((size, id) => reply(`m${id}`, "10:00:00", 0, { usage: { input_tokens: size } })),
    );
    expect((await repo.json("session")).costUsd).toBeCloseTo(0.3 * 3 + 0.25 * 6, 9);
  });

  it("is unknown for an unknown model until the user gives a price, and the same through a gateway", async () => {
    const usage = { input_tokens: 100_000 };
    expect(await costOf({ usage, model: "house-model" })).toBeNull();
    expect(
      await costOf(
        { usage, model: "house-model" },
        { tokens: { prices: { "House-Model": { input: 2, output: 9 } } } },
      ),
    ).toBeCloseTo(0.2, 9);
    expect(await costOf({ usage, model: `us.anthropic.${SONNET}-v1:0` })).toBeCloseTo(0.3, 9);
  });
});

describe("bb session", () => {
  it("gives each session to the project that it ran in", async () => {
    const repo = usageRepo({ "app/a.js": "" });
    // What Codex's sandbox can leave behind.
    fs.mkdirSync(path.join(repo.root, "app/.git"));
    const linked = path.join(repo.home, "linked");
    repo.git("worktree", "add", "--quiet", linked);
    const places = {
      sub: path.join(repo.root, "app"),
      linked,
      lane: `${repo.root}.worktrees/gone`,
      other: `${repo.root}-other`,
    };
    for (const [id, cwd] of Object.entries(places))
      repo.claude(id, [
        reply(id, "10:00:00", 1, { sessionId: id, cwd }),
        reply(`${id}2`, "11:00:00", 1, { sessionId: id, cwd: "/" }),
      ]);
    const ids = async (...flags: string[]) =>
      (await repo.json("session", "list", ...flags)).sessions.map(({ id }) => id).toSorted();
    expect(await ids()).toEqual(["lane", "linked", "sub"]);
    expect(await ids("--all")).toEqual(["lane", "linked", "other", "sub"]);
    expect((await repo.json("session", "list", "--by", "project")).groups).toMatchObject([
      { key: repo.root, sessions: 3 },
      { key: places.other },
    ]);
  });

  it("cuts days at local midnight in sums, filters and times", () => {
    const repo = usageRepo();
    repo.claude("s1", [reply("m0", "15:59:59", 2), reply("m1", "17:30:00", 1)]);
    const bb = (...argv: string[]) =>
      execFileSync(process.execPath, [BIN, "session", "list", ...argv], {
        cwd: repo.root,
        env: { ...repo.env, TZ: "Asia/Shanghai" },
        encoding: "utf8",
      });
    expect(JSON.parse(bb("--by", "day", "--json")).groups).toMatchObject([
      { key: "2026-03-11", used: { output: 1 } },
      { key: "2026-03-10", used: { output: 2 } },
    ]);
    expect(bb("--since", "2026-03-11")).toMatch(/2026-03-11 01:30 +10 +0 +0 +1 /);
  });

  it("writes CSV in which a name stays text", async () => {
    const repo = usageRepo();
    repo.claude("s1", [reply("m1", "10:00:00", 70, { model: '=SUM(1,"2")' })]);
    expect((await repo.bb("session", "list", "--by", "model", "--csv")).stdout).toBe(
      `model,sessions,replies,input,cache_read,cache_write,output,cost_usd\n"'=SUM(1,""2"")",1,1,10,0,0,70,\n`,
    );
  });

  it("names the cause of bad input", async () => {
    const repo = usageRepo();
    for (const id of ["ab1", "ab2"]) repo.claude(id, [reply(id, "10:00:00", 1, { sessionId: id })]);
    const cases = {
      "Several sessions match": ["ab"],
      'no session "zz"': ["zz"],
      "--since must be a time": ["list", "--since", "2026-02-30"],
      '"claude"': ["list", "--agent", "claud"],
    };
    for (const [cause, argv] of Object.entries(cases))
      expect(await repo.bb("session", ...argv)).toMatchObject({
        exitCode: 2,
        stderr: expect.stringContaining(cause),
      });
  });

  it("still answers when the ledger is damaged, and leaves it alone", async () => {
    const repo = usageRepo();
    repo.claude("s1", [reply("m1", "10:00:00", 70)]);
    const ledger = repo.inHome(".bundlebox/ledger.db", "x".repeat(200));
    expect(await repo.json("session")).toMatchObject({
      used: { output: 70 },
      stderr: expect.stringContaining("cannot be used"),
    });
    expect(fs.readFileSync(ledger, "utf8")).toBe("x".repeat(200));
  });

  it("gives a run's cost per proven lane from its lanes' sessions", async () => {
    const repo = usageRepo(CALC);
    const lines = jsonl([reply("m1", "10:00:00", 100_000, { cwd: "/elsewhere" })]);
    const transcript = repo.inHome("said.jsonl", lines);
    repo.inHome(
      "bin/claude",
      `#!/bin/sh
echo '${FIX["src/calc.js"]}' > src/calc.js
mkdir -p ~/.claude/projects/p && cp ${transcript} ~/.claude/projects/p/s1.jsonl
echo '{"type":"system","subtype":"init","session_id":"s1"}'
echo '{"type":"result","is_error":false,"result":"Done."}'
`,
    );
    repo.env.PATH = `${repo.home}/bin:${repo.env.PATH}`;
    const { runId } = await repo.json(
      "work",
      "Make add return the sum",
      "--agent",
      "claude",
      "--check",
      CHECK,
      "--apply",
    );
    const { groups } = await repo.json("session", "list", "--by", "run");
    expect(groups).toMatchObject([
      { key: runId, lanes: 1, proven: 1, costPerProvenUsd: expect.closeTo(1.50003, 9) },
    ]);
    expect((await repo.json("session")).id).toBe("s1");
  });

  it("counts a wired session as it ends, and leaves its bill", async () => {
    const repo = usageRepo();
    const file = repo.claude("s1", [reply("m1", "10:00:00", 7070)]);
    const end = (env = {}) =>
      execFileSync(
        process.execPath,
        [
          path.join(ROOT, "packages/lib-hook/dist/bundlebox-hook.cjs"),
          "claude",
          "--from",
          path.join(ROOT, "packages/cli"),
        ],
        {
          cwd: repo.root,
          env: { ...repo.env, ...env },
          input: JSON.stringify({ hook_event_name: "SessionEnd", session_id: "s1", cwd: repo.root }),
          encoding: "utf8",
        },
      );
    const bill = path.join(repo.root, ".bundlebox/out/bill.txt");
    expect([end({ BB_TOKENS_BILL_AT_END: "false" }), fs.existsSync(bill)]).toEqual(["", false]);
    expect([end(), fs.readFileSync(bill, "utf8")]).toEqual(["", expect.stringContaining("7,070")]);
    fs.rmSync(file);
    expect([(await repo.used()).output, repo.git("status", "--short")]).toEqual([7070, ""]);
  });
});
