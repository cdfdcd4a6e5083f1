import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { withUsage } from "../../packages/lib-usage/src/index.ts";
import { BIN, ROOT } from "../support/bb.ts";
import { runHook } from "../support/hooks.ts";
import { lacks } from "../support/needs.js";
import { at, jsonl, reply, SONNET, usageRepo } from "../support/transcripts.ts";

const counts = (input: number, output: number, cacheRead = 0, cacheWrite = 0) => ({
  input,
  cacheRead,
  cacheWrite,
  output,
});

describe("Claude Code's transcripts", () => {
  it("count a streamed reply once, with its last output, even across two readings", async () => {
    const repo = usageRepo();
    const file = repo.claude("s1", [reply("m1", "10:00:00", 2)]);
    expect(await repo.used()).toEqual(counts(10, 2));
    repo.append(file, jsonl([reply("m1", "10:00:01", 70)]));
    expect(await repo.used()).toEqual(counts(10, 70));
    fs.rmSync(path.join(repo.home, ".bundlebox"), { recursive: true });
    expect(await repo.used()).toEqual(counts(10, 70));
  });

  it("outlive their files, and are marked so", async () => {
    const repo = usageRepo();
    const file = repo.claude("s1", [reply("m1", "10:00:00", 70)]);
    expect(await repo.json("session")).toMatchObject({ used: counts(10, 70), hasTranscript: true });
    fs.rmSync(file);
    expect(await repo.json("session")).toMatchObject({ used: counts(10, 70), hasTranscript: false });
    expect((await repo.bb("session", "list")).stdout).toContain("Its transcript is gone");
  });

  it("count sub-agents in their parent's session", async () => {
    const repo = usageRepo();
    repo.claude("s1", [reply("m1", "10:00:00", 70)]);
    repo.claude("s1/subagents/agent-a", [reply("m2", "10:00:01", 30)]);
    expect(await repo.json("session", "s1")).toMatchObject({
      used: { output: 100 },
      subagents: { used: { output: 30 } },
    });
  });

  it("leave a copied history, and its activity, with the session that made it", async () => {
    const repo = usageRepo();
    const prompt = (content: string, time: string) => ({
      type: "user",
      timestamp: at(time),
      message: { content },
    });
    const history = [prompt("first", "09:59:00"), reply("m1", "10:00:00", 70)];
    repo.claude("s1", history);
    await repo.used();
    const fork = [...history, prompt("second", "10:59:00"), reply("m2", "11:00:00", 5)];
    repo.claude(
      "s2",
      fork.map((line) => ({ ...line, sessionId: "s2" })),
    );
    expect(await repo.outputs()).toEqual({ s1: 70, s2: 5 });
    const activity = await withUsage(await repo.host(), (usage) => usage.activity("claude", "s2"));
    expect(activity).toMatchObject([{ text: "second" }, { type: "reply", used: { output: 5 } }]);
  });

  it("tell apart the calls of a proxy that gives them all one id", async () => {
    const repo = usageRepo();
    const proxied = (time: string, output: number, input: number, stop: string | null) => {
      const {
        requestId: _none,
        message,
        ...line
      } = reply("0", time, output, { usage: { input_tokens: input } });
      return { ...line, message: { ...message, stop_reason: stop } };
    };
    repo.claude("s1", [
      proxied("10:00:00", 1, 10, null),
      proxied("10:00:01", 70, 10, "end_turn"),
      proxied("10:01:00", 5, 90, "end_turn"),
    ]);
    expect(await repo.used()).toEqual(counts(100, 75));
  });

  it("add what only the running total holds, whichever file is read first", async () => {
    const repo = usageRepo();
    const total = (model: string, input: number, output: number) => ({
      type: "cost-state",
      sessionId: "s1",
      startTime: Date.parse(at("10:00:00")),
      totalDuration: 60_000,
      modelUsage: { [model]: { inputTokens: input, outputTokens: output } },
    });
    const file = repo.claude("s1", [reply("m1", "10:00:00", 70), total(`${SONNET}[1m]`, 300_020, 600)]);
    expect(await repo.used()).toEqual(counts(300_020, 600));
    repo.claude("s1/subagents/agent-a", [reply("m2", "10:00:30", 30)]);
    const bill = await repo.json("session");
    expect([bill.used, bill.subagents.used.output]).toEqual([counts(300_020, 600), 30]);
    expect(bill.costUsd).toBeCloseTo((300_020 * 3 + 600 * 15) / 1e6);
    // A total under another name for the model would count the same calls again.
    repo.append(file, jsonl([reply("m3", "12:00:00", 4), total("alias", 300_030, 604)]));
    expect(await repo.used()).toEqual(counts(300_030, 604));
  });

  it("are found in a moved home and in the older one", async () => {
    const repo = usageRepo();
    repo.inHome(".config/claude/projects/p/s1.jsonl", jsonl([reply("m1", "10:00:00", 70)]));
    expect(await repo.outputs()).toEqual({ s1: 70 });
    repo.inHome("work/projects/p/s2.jsonl", jsonl([reply("m2", "10:00:00", 5, { sessionId: "s2" })]));
    repo.env.CLAUDE_CONFIG_DIR = path.join(repo.home, "work");
    expect(await repo.outputs()).toEqual({ s1: 70, s2: 5 });
  });
});

describe("a line", () => {
  const line = (id: string, output: number) => JSON.stringify(reply(id, "10:00:00", output));

  it("reads the same however it is spelled", async () => {
    const repo = usageRepo();
    const spaced = JSON.stringify(reply("m2", "10:00:00", 20), null, 1).replaceAll("\n", "");
    const escaped = line("m3", 3)
      .replace('"usage"', String.raw`"\u0075sage"`)
      .replace(":3}", ":3e2}");
    const quoting = JSON.stringify({ type: "user", message: { content: line("m4", 9000) } });
    repo.inHome(
      ".claude/projects/p/s1.jsonl",
      `\uFEFF${[line("m1", 1), "", spaced, quoting, escaped].join("\r\n")}`,
    );
    expect(await repo.json("session", "s1")).toMatchObject({ used: counts(30, 321), unreadableLines: [] });
  });

  it("waits while it is torn, and is reported when it is broken or absurd", async () => {
    const repo = usageRepo();
    const file = repo.claude("s1", [line("m1", 70)]);
    repo.append(file, line("m2", 5).slice(0, 60));
    expect(await repo.json("session", "s1")).toMatchObject({ used: { output: 70 }, unreadableLines: [] });
    repo.append(
      file,
      jsonl([line("m2", 5).slice(60), "{oops", line("m3", -1), reply("m4", "noon", 1), line("m5", 1)]),
    );
    expect(await repo.json("session", "s1")).toMatchObject({
      used: { output: 76 },
      unreadableLines: [{ path: file, lines: 3 }],
    });
    expect((await repo.bb("session", "list", "--all")).stdout).toContain("3 unreadable lines left out");
    expect((await repo.bb("tokens", "ledger")).stdout).toContain(`${file}  3 unreadable lines`);
  });

  it("is reported when it leaves no session to show", async () => {
    const repo = usageRepo();
    const file = repo.claude("s1", [`${line("m1", 70)},`]);
    for (const id of [[], ["s1"]])
      expect((await repo.bb("session", ...id)).stderr).toContain(`1 unreadable line left out, in ${file}`);
  });

  it("is read again when its file is rewritten", async () => {
    const repo = usageRepo();
    repo.claude("s1", [line("m1", 70)]);
    await repo.used();
    repo.claude("s1", [line("m2", 10), line("m1", 70)]);
    expect(await repo.used()).toEqual(counts(20, 80));
  });

  it("counts once when several processes read it together", async () => {
    const repo = usageRepo();
    repo.claude(
      "s1",
      Array.from({ length: 500 }, (_, id) => line(`m${id}`, 1)),
    );
    const argv = [BIN, "session", "s1", "--json"];
    const runs = [1, 2, 3].map(() =>
      promisify(execFile)(process.execPath, argv, { cwd: repo.root, env: repo.env }),
    );
    expect((await Promise.all(runs)).map(({ stdout }) => JSON.parse(stdout).used.output)).toEqual([
      500, 500, 500,
    ]);
  });
});

describe.for(["portable", "native"])("with the %s kernel, a transcript", (kernel) => {
  const clean = jsonl([reply("m1", "10:00:00", 70), reply("m2", "10:00:01", 5)]);
  const utf16 = (text: string) => Buffer.from(text, "utf16le");

  it.skipIf(kernel === "native" && lacks("the native kernel")).for([
    ["CR line ends", clean.replaceAll("\n", "\r"), "end with CR"],
    ["CR line ends, and none at the last", clean.trimEnd().replaceAll("\n", "\r"), "end with CR"],
    ["CR line ends after an LF", `{}\n${clean.replaceAll("\n", "\r")}`, "end with CR"],
    ["UTF-16", utf16(`\uFEFF${clean}`), "UTF-16"],
    ["UTF-16, big-endian", utf16(`\uFEFF${clean}`).swap16(), "UTF-16"],
    ["UTF-16, with no mark or line end", utf16(clean.split("\n")[0]), "UTF-16"],
  ] as const)("with %s is named with the cause until it is mended", async ([, content, cause]) => {
    const repo = usageRepo();
    repo.env.BB_KERNEL = kernel;
    const file = repo.inHome(".claude/projects/p/s1.jsonl", content);
    for (const command of [
      ["session", "list", "--all"],
      ["session", "s1"],
    ])
      expect((await repo.bb(...command)).stderr).toMatch(new RegExp(`s1.jsonl is not counted: .*${cause}`));
    fs.writeFileSync(file, clean);
    expect(await repo.json("session", "list", "--all")).toMatchObject({
      total: { used: counts(20, 75) },
      unreadableFiles: [],
      unreadableLines: [],
    });
  });
});

it("says how many more transcripts cannot be read than it names", async () => {
  const repo = usageRepo();
  for (const name of "abcde") repo.inHome(`.claude/projects/p/${name}.jsonl`, "{}\r{}\r");
  expect((await repo.bb("session", "list")).stderr).toContain("Not counted either: 2 more");
});

it("warns of a transcript that was damaged after it was counted, and still reports", async () => {
  const repo = usageRepo();
  repo.inHome(".gemini/tmp/p/.project_root", repo.root);
  const file = repo.inHome(".gemini/tmp/p/chats/session-1.json", {
    sessionId: "g",
    messages: [{ id: "1", timestamp: new Date().toISOString(), type: "gemini", tokens: { output: 5 } }],
  });
  runHook(repo, ["gemini"], { hook_event_name: "SessionStart", session_id: "g", cwd: repo.root });
  await repo.json("arc", "build");
  expect(await repo.json("savings")).toMatchObject({ sessions: 1 });
  fs.truncateSync(file, 20);
  const warned = { stderr: expect.stringContaining("Session g: ") };
  expect(await repo.json("savings")).toMatchObject({ sessions: 0, unknownSessions: 1, ...warned });
  expect(await repo.json("session", "g")).toMatchObject({ used: { output: 5 } });
  expect(await repo.json("tokens", "calibrate")).toMatchObject({ measures: [{ samples: 0 }, {}], ...warned });
});

describe("other agents' transcripts", () => {
  const tokens = (input: number) => ({ input_tokens: input, cached_input_tokens: 0, output_tokens: 0 });
  const counter = (time: string, total: number, last: number) => ({
    timestamp: at(time),
    type: "event_msg",
    payload: {
      type: "token_count",
      info: { total_token_usage: tokens(total), last_token_usage: tokens(last) },
    },
  });

  it("count Codex's repeated and inherited counters once, also after a file is archived", async () => {
    const repo = usageRepo();
    const meta = (payload: object) => ({
      timestamp: at("10:00:00"),
      type: "session_meta",
      payload: { cwd: repo.root, ...payload },
    });
    const history = (hour: number) => [
      counter(`${hour}:00:01`, 400, 400),
      counter(`${hour}:00:04`, 400, 400),
      counter(`${hour}:00:09`, 650, 250),
    ];
    const name = (hour: number, id: string) => `rollout-2026-03-10T${hour}-00-00-${id}.jsonl`;
    const parent = jsonl([meta({ id: "parent" }), ...history(10)]);
    const file = repo.inHome(`.codex/sessions/2026/03/10/${name(10, "parent")}`, parent);
    repo.inHome(
      `.codex/sessions/2026/03/10/${name(11, "fork")}`,
      jsonl([meta({ id: "fork", forked_from_id: "parent" }), ...history(11), counter("11:05:00", 700, 50)]),
    );
    const inputs = async () =>
      (await repo.json("session", "list")).sessions.map(({ id, used }) => [id, used.input]);
    expect(await inputs()).toEqual([
      ["fork", 50],
      ["parent", 650],
    ]);
    fs.rmSync(file);
    repo.inHome(`.codex/archived_sessions/${name(10, "parent")}`, parent);
    expect(await inputs()).toEqual([
      ["fork", 50],
      ["parent", 650],
    ]);
  });

  it("include those that Codex has compressed, and name one that is cut short", async () => {
    const repo = usageRepo();
    // Two usage records, with outputs of 70 and 30, through zstd.
    const packed = Buffer.from(
      "KLUv/WAyAAUEAALHFxpwxzqQb4VUrlEaJ6/4Glx9DiSbRbMrUTXi4ER3KzIgulsBHNuz0JPoMHF0bKmvtJA1B/e9SXRFtQOjnPIaYV/agoIxsTU0Xsfws7hAkZ6AHgNRIzn0eKK7RTHcZfGbCwBDJJpjpoJzKcFXQTWYSsBQgc2MJqgIQ4XUwOUB",
      "base64",
    );
    repo.inHome(".codex/sessions/rollout-whole.jsonl.zst", packed);
    const cut = repo.inHome(".codex/sessions/rollout-cut.jsonl.zst", packed.subarray(0, 60));
    expect(await repo.json("session", "list", "--all")).toMatchObject({
      sessions: [{ id: "whole", used: counts(20, 100) }],
      unreadableFiles: [{ path: cut }],
    });
  });

  it("report a broken line in one that Codex has compressed", async () => {
    const repo = usageRepo();
    // A usage record with an output of 5, a blank line and "{oops", through zstd.
    const packed = Buffer.from(
      "KLUv/QRYFQMAYsYVGoC5OdTVSntEYPGQCiI1Z0gr/bCmEqCD1SkLR2kmO6e1BjgrtEt3pdnZ7KykRDRJXXjw338/BD+M5EYAOeKzLmkVLoZ1YYVJAjIIC0ktlMBDrs+ozZoFAgBWiDPAFc5o+g5p",
      "base64",
    );
    const file = repo.inHome(".codex/sessions/rollout-a.jsonl.zst", packed);
    expect(await repo.json("session", "a")).toMatchObject({
      used: counts(0, 5),
      unreadableLines: [{ path: file, lines: 1 }],
    });
  });

  it("include the older layouts of Gemini CLI, OpenCode and Copilot CLI", async () => {
    const repo = usageRepo();
    const projectHash = createHash("sha256").update(repo.root).digest("hex");
    const timestamp = at("10:00:00");
    repo.inHome(`.gemini/tmp/${projectHash}/chats/session-1.json`, {
      sessionId: "g",
      projectHash,
      messages: [
        {
          id: "1",
          timestamp,
          type: "gemini",
          model: "gemini-2.5-pro",
          tokens: { input: 110, cached: 100, output: 5, thoughts: 2 },
        },
      ],
    });
    const storage = ".local/share/opencode/storage";
    repo.inHome(`${storage}/session/p/o.json`, { id: "o", directory: repo.root });
    repo.inHome(`${storage}/message/o/m.json`, {
      role: "assistant",
      modelID: "gpt-5",
      time: { created: Date.parse(timestamp) },
      tokens: { input: 10, output: 5, reasoning: 2, cache: { read: 100 } },
    });
    const shutdown = (time: string, outputTokens: number) => ({
      type: "session.shutdown",
      timestamp: at(time),
      data: {
        modelMetrics: { "gpt-4.1": { usage: { inputTokens: 110, cacheReadTokens: 100, outputTokens } } },
      },
    });
    repo.inHome(
      ".copilot/session-state/c.jsonl",
      jsonl([
        { type: "session.start", timestamp, data: { context: { cwd: repo.root } } },
        shutdown("10:01:00", 3),
        shutdown("11:00:00", 7),
      ]),
    );
    const { sessions } = await repo.json("session", "list");
    expect(Object.fromEntries(sessions.map(({ id, used }) => [id, used]))).toEqual({
      g: counts(10, 7, 100),
      o: counts(10, 7, 100),
      c: counts(10, 7, 100),
    });
    const activity = await withUsage(await repo.host(), (usage) =>
      Promise.all([usage.activity("gemini", "g"), usage.activity("opencode", "o")]),
    );
    expect(activity).toMatchObject([[{ model: "gemini-2.5-pro" }], [{ model: "gpt-5" }]]);
  });

  it("follow OpenCode's database while it is open, and name one that cannot be read", async () => {
    const repo = usageRepo();
    const { DatabaseSync } = createRequire(path.join(ROOT, "packages/core/"))("@photostructure/sqlite");
    const database = new DatabaseSync(repo.inHome(".local/share/opencode/opencode.db", ""));
    const data = (output: number) =>
      JSON.stringify({ role: "assistant", time: { created: 1.7e12 }, tokens: { input: 10, output } });
    database.exec(`PRAGMA journal_mode = WAL; CREATE TABLE session (id, parent_id, directory);
      CREATE TABLE message (id, session_id, time_updated, data); INSERT INTO session VALUES ('o', NULL, '/a'), ('child', 'o', '/a');
      INSERT INTO message VALUES ('1', 'o', 1, '${data(1)}')`);
    expect(await repo.outputs()).toEqual({ o: 1 });
    database.exec(
      `UPDATE message SET data = '${data(70)}'; INSERT INTO message VALUES ('2', 'child', 2, '${data(30)}')`,
    );
    const damaged = repo.inHome(
      ".local/share/opencode/opencode-beta.db",
      "not a database, though long enough to be read as one",
    );
    const { sessions, stderr } = await repo.json("session", "list", "--all");
    database.close();
    expect([sessions.map(({ used }) => used), stderr]).toEqual([
      [counts(20, 100)],
      expect.stringContaining(`${damaged} is not counted`),
    ]);
  });
});
