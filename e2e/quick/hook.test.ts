import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it, vi } from "vitest";
import { openDatabase } from "../../packages/core/src/ledger/database.ts";
import { bbRepo, BIN } from "../support/bb.ts";
import { BILLING, ROUNDING, TASK } from "../support/billing.ts";
import { claudeSession, runHook } from "../support/hooks.ts";

const SILENT = { status: 0, stdout: "", stderr: "" };
const command = 'rg "function roundInvoiceTotal"';
const logOf = (repo) => fs.readFileSync(path.join(repo.root, ".bundlebox/var/hooks.log"), "utf8");

function started(files = {}) {
  const repo = bbRepo({ ...BILLING, ...files });
  const claude = claudeSession(repo);
  claude.send("SessionStart");
  return { repo, claude };
}

describe("one guard, in each agent's own words", () => {
  const nested = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command } };
  const quoting = expect.stringContaining(ROUNDING);
  it.for([
    [
      ["codex"],
      nested,
      { hookSpecificOutput: { permissionDecision: "deny", permissionDecisionReason: quoting } },
    ],
    [
      ["gemini"],
      { ...nested, hook_event_name: "BeforeTool", tool_name: "run_shell_command" },
      { decision: "deny", reason: quoting },
    ],
    [
      ["copilot", "preToolUse"],
      { sessionId: "s", toolName: "bash", toolArgs: JSON.stringify({ command }) },
      { permissionDecision: "deny", permissionDecisionReason: quoting },
    ],
    [
      ["opencode"],
      { hook: "tool.execute.before", sessionID: "s", tool: "bash", args: { command } },
      { text: quoting },
    ],
    [
      ["cursor"],
      { ...nested, hook_event_name: "preToolUse", tool_name: "Shell" },
      { permission: "deny", agent_message: quoting },
    ],
  ] as const)("%s", ([argv, payload, reply]) => {
    const { repo } = started();
    const { status, stdout } = runHook(repo, [...argv], { session_id: "s", cwd: repo.root, ...payload });
    expect([status, JSON.parse(stdout)]).toMatchObject([0, reply]);
  });

  it("windsurf, which knows only an exit code", () => {
    const { repo } = started();
    const payload = {
      agent_action_name: "pre_run_command",
      trajectory_id: "s",
      tool_info: { command_line: command, cwd: repo.root },
    };
    expect(runHook(repo, ["windsurf"], payload)).toEqual({ status: 2, stdout: "", stderr: quoting });
  });

  it.for([{ timestamp: "2026-01-01T00:00:00Z" }, { cursor_version: "3.0", transcript_path: "t" }])(
    "and not again when another agent runs Claude Code's hooks: %j",
    (mark) => {
      const { repo } = started();
      expect(runHook(repo, ["claude"], { session_id: "s", cwd: repo.root, ...nested, ...mark })).toEqual(
        SILENT,
      );
    },
  );
});

describe("the agent goes on", () => {
  it.for([
    ["empty", "", /not JSON/],
    ["torn", '{"prompt":"password=Zk8q2Lm9xWv4Tr7p', /not JSON/],
    ["not text", new Uint8Array([0xff, 0, 1]), /not JSON/],
    ["null", "null", /no known event/],
    ["of an unknown event", { session_id: "s", hook_event_name: "Later" }, /no known event/],
    [
      "from a folder that is gone",
      { session_id: "s", cwd: "/no/such", hook_event_name: "SessionStart" },
      /ENOENT/,
    ],
    ["huge", JSON.stringify({ prompt: "x".repeat(9 * 2 ** 20) }), /over 8 MiB/],
  ] as const)("when the payload is %s, and that is logged", ([, payload, logged]) => {
    const repo = bbRepo(BILLING);
    expect(runHook(repo, ["claude"], payload)).toEqual(SILENT);
    expect(logOf(repo)).toMatch(logged);
    expect([logOf(repo).includes("Zk8q"), repo.git("status", "--short")]).toEqual([false, ""]);
  });

  it("when fields have the wrong types, the agent is unknown, or the config is broken", () => {
    const { repo, claude } = started();
    expect(claude.before("Read", { file_path: 7, offset: "x" })).toBeUndefined();
    expect(runHook(repo, ["nobody"], {})).toEqual(SILENT);
    expect(runHook(repo, ["cursor"], "{").stdout).toBe("{}");
    repo.write({ ".bundlebox/config.json": "{ nope" });
    expect(claude.before("Bash", { command })).toBeUndefined();
    expect(logOf(repo)).toContain("config.json:1");
  });

  it("when its caches are damaged", () => {
    const { repo, claude } = started();
    claude.read("src/shipping.js");
    for (const folder of [
      `${repo.root}/.bundlebox/var/cache`,
      `${repo.root}/.bundlebox/var/sessions`,
      `${repo.home}/.bundlebox/cache`,
    ])
      for (const name of fs.readdirSync(folder)) fs.writeFileSync(path.join(folder, name), "{\n\0");
    expect([claude.read("src/shipping.js"), claude.before("Bash", { command })]).toEqual(["ran", undefined]);
    expect(claude.prompt(TASK)).toContain("src/billing.js");
  });

  it("when the ranker's compiled code is damaged, which is then saved afresh", () => {
    const { repo, claude } = started();
    const map = claude.prompt(TASK);
    const folder = `${repo.home}/.bundlebox/cache`;
    const file = path.join(
      folder,
      fs.readdirSync(folder).find((name) => name.startsWith("compiled-")),
    );
    const damaged = fs.readFileSync(file).fill(7, 2000);
    fs.writeFileSync(file, damaged);
    for (const session_id of ["compiling", "reusing"])
      expect(claudeSession(repo, { session_id }).prompt(TASK)).toBe(map);
    expect(fs.readFileSync(file).equals(damaged)).toBe(false);
  });

  it("when the ledger is locked, and no entry is lost", async () => {
    const { repo, claude } = started();
    (await repo.host()).ledger.append("s", "scan.finished", { root: repo.root, ran: [], open: 0 });
    const other = openDatabase(`${repo.root}/.bundlebox/var/ledger.db`);
    other.exec("BEGIN IMMEDIATE");
    expect(claude.before("Bash", { command }).permissionDecision).toBe("deny");
    expect(claude.send("SessionStart")).toBeUndefined();
    expect(logOf(repo)).toContain("locked");
    other.exec("ROLLBACK");
    other.close();
    expect((await repo.host()).ledger.read({ types: ["agent.answered"] })).toHaveLength(1);
  });

  it("when a large index is cold, which is then built in the background", async () => {
    const many = Array.from({ length: 500 }, (_, n) => [`lib/module${n}.js`, `exports.n = ${n};\n`]);
    const repo = bbRepo({ ...BILLING, ...Object.fromEntries(many) });
    const { prompt } = claudeSession(repo);
    expect(prompt(TASK)).toBeUndefined();
    const isBuilding = () =>
      fs.readdirSync(`${repo.root}/.bundlebox/var/cache`).some((name) => name.endsWith(".lock"));
    await vi.waitUntil(() => !isBuilding(), 120_000);
    expect(prompt(TASK)).toContain("src/billing.js");
  });
});

it("loads no ledger, index or command line for a guard, and the next command records its answer", async () => {
  const { repo } = started();
  const spy = path.join(repo.home, "spy.cjs");
  fs.writeFileSync(
    spy,
    'process.on("exit", () => console.error([...Object.keys(require.cache), ...process.moduleLoadList].join("\\n")));',
  );
  const payload = {
    session_id: "s",
    cwd: repo.root,
    hook_event_name: "PreToolUse",
    tool_name: "Bash",
    tool_input: { command },
  };
  const { stdout, stderr } = spawnSync(process.execPath, ["-r", spy, BIN, "hook", "claude"], {
    cwd: repo.root,
    env: repo.env,
    input: JSON.stringify(payload),
    encoding: "utf8",
  });
  expect(stderr).toContain("tap.cjs");
  expect(stderr).not.toMatch(/sqlite|\.node$|NativeModule (?:child_process|crypto)$/m);

  const { length } = JSON.parse(stdout).hookSpecificOutput.permissionDecisionReason;
  for (const host of [await repo.host(), await repo.host()])
    expect(host.ledger.read({ types: ["agent.answered"] })).toMatchObject([
      { stream: "session:s", data: { agent: "claude", reply: "refuse", characters: length } },
    ]);
});

it("sees a change of config or variable at once", () => {
  const { repo, claude } = started();
  const isAnswered = (name: string) => Boolean(claude.before("Grep", { pattern: `function ${name}\\(` }));
  repo.write({ ".bundlebox/config.json": { wire: { guard_searches: false } } });
  expect(isAnswered("auditStep1")).toBe(false);
  repo.env.BB_WIRE_GUARD_SEARCHES = "true";
  expect(isAnswered("auditStep1")).toBe(true);
});

it("runs a project's tap only with consent as it stands, and only for its events", async () => {
  const tap = (text: string) =>
    `export default (event) => ({ type: "context", text: "${text} " + event.type });`;
  const { repo, claude } = started({
    ".bundlebox/plugins/hello/package.json": {
      name: "hello",
      type: "module",
      bundlebox: { api: 1, taps: { agentEvent: { entry: "./tap.js", on: ["prompt"] } } },
    },
    ".bundlebox/plugins/hello/tap.js": tap("Hello"),
  });
  expect(claude.prompt("hi")).toBeUndefined();
  await repo.bb("trust", "--apply");
  expect([claude.prompt("hi"), claude.send("SessionStart")]).toEqual(["Hello prompt", undefined]);
  repo.write({ ".bundlebox/plugins/hello/tap.js": tap("Changed") });
  expect(claude.prompt("hi")).toBeUndefined();
});

it("tells a new session of open findings, and leaves nothing of one that has ended", async () => {
  const { repo, claude } = started({ "a.txt": "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other\n" });
  await repo.bb("scan", "--only", "merge-markers");
  expect(claude.send("SessionStart").additionalContext).toContain("1 open finding");
  claude.read("src/shipping.js");
  claude.send("SessionEnd");
  expect(fs.readdirSync(`${repo.root}/.bundlebox/var/sessions`)).toEqual([]);
});

it("is also a command, for trying a payload by hand", async () => {
  const { repo } = started();
  repo.stdin = JSON.stringify({ session_id: "s", hook_event_name: "BeforeAgent", prompt: TASK });
  expect((await repo.bb("hook", "gemini")).stdout).toContain("bundlebox map:");
  expect(await repo.bb("hook", "gemni")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('"gemini"?'),
  });
});
