import fs from "node:fs";
import { describe, expect, it } from "vitest";
import { bbRepo } from "../support/bb.ts";
import { claudeSession, runHook } from "../support/hooks.ts";

const seq = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, n) => `line ${first + n}`).join("\n");
const LONG = `${seq(1, 2000)}\nError: Cannot find module './missing'\n${seq(2001, 4000)}`;
const TOKEN = ["lin", "api", "a1B2c3D4e5".repeat(4)].join("_");

function session(sieve = { enabled: true }) {
  const repo = bbRepo({ ".bundlebox/config.json": { sieve } });
  const claude = claudeSession(repo);
  const ran = (command: string, stdout: string) =>
    claude.after("Bash", { command }, { stdout, stderr: "warning", interrupted: false })?.updatedToolOutput;
  return { repo, claude, ran };
}

it("is off until it is enabled", () => {
  expect(session({}).ran("npm test", LONG)).toBeUndefined();
});

it("keeps both ends, the cause and the result's own shape, and counts what it did", async () => {
  const { repo, ran } = session();
  const { stdout, ...rest } = ran("npm test", LONG);
  expect(stdout).toMatch(
    /^line 1\n[^]*line 60\n\[bundlebox sieve: 3,901 lines[^]*Cannot find module[^]*\nline 3961\n[^]*line 4000$/,
  );
  expect(rest).toEqual({ stderr: "warning", interrupted: false });
  expect(await repo.json("sieve")).toMatchObject({ outputs: 1, before: LONG.length, after: stdout.length });
});

it("keeps a failing command's exit code, and spills it privately, masked and for a day", () => {
  const { repo, claude } = session();
  const textResultForLlm = `DB_PASSWORD=MADEUP123\nUsing ${TOKEN}\n${LONG}\n<shellId: 0 completed with exit code 1>`;
  const payload = {
    sessionId: "s",
    toolName: "bash",
    toolArgs: { command: "make" },
    toolResult: { resultType: "success", textResultForLlm },
  };
  const { modifiedResult } = JSON.parse(runHook(repo, ["copilot", "postToolUse"], payload).stdout);
  expect(modifiedResult.textResultForLlm).toMatch(/line 4000\n<shellId: 0 completed with exit code 1>$/);

  const [, spill] = /The whole is in (.+)\]/.exec(modifiedResult.textResultForLlm);
  expect(fs.readFileSync(spill, "utf8")).toBe(`DB_PASSWORD=[masked]\nUsing [masked]\n${LONG}`);
  expect([fs.statSync(spill).mode & 0o777, repo.git("status", "--short")]).toEqual([0o600, ""]);
  fs.utimesSync(spill, 0, 0);
  claude.send("SessionStart");
  expect(fs.existsSync(spill)).toBe(false);
});

it("shortens a repeated result, but not one that a compaction took away", () => {
  const { claude, ran } = session();
  const output = seq(1, 400);
  expect([ran("make", output), ran("make", output).stdout]).toEqual([
    undefined,
    expect.stringMatching(/^\[.*the same as[^]*line 400$/),
  ]);
  claude.send("PreCompact");
  expect(ran("make", output)).toBeUndefined();
});

it("never touches a read, an edit, our own tools, a short failure or a command before it runs", () => {
  const { claude, ran } = session();
  const blocks = [{ type: "text", text: LONG }];
  const answers = [
    claude.after("Read", { file_path: "a" }, { file: { content: LONG } }),
    claude.after("mcp__files__read_file", {}, blocks),
    claude.after("mcp__bundlebox__bb_pinpoint", {}, blocks),
    claude.after("mcp__web__shot", {}, [...blocks, { type: "image" }]),
    ran("tsc", "compiler missing"),
    claude.before("Bash", { command: "seq 90 > n; grep . n | wc -l" }),
  ];
  expect(answers.filter(Boolean)).toEqual([]);
  expect(claude.after("mcp__web__fetch", {}, blocks).updatedToolOutput).toEqual([
    { type: "text", text: expect.stringContaining("sieve") },
  ]);
});

describe("sieve check", () => {
  const check = (output: string, ...flags: string[]) =>
    Object.assign(bbRepo(), { stdin: output }).json("sieve", "check", "--text", ...flags);

  it.for([
    "PASSWORD authentication failed",
    "ERROR: 3 PASSED, 1 FAILED",
    "ok: 3, failed: 2",
    "a.o: undefined reference to `main'",
    "main.go:3:2: undefined: foo",
    "sh: a.txt: No such file or directory",
    "Killed",
    "connect ECONNREFUSED 127.0.0.1:80",
  ])("keeps the line: %s", async (line) => {
    expect((await check(`${seq(1, 2000)}\n${line}\n${seq(2001, 4000)}`)).text).toContain(line);
  });

  it("keeps a sure error before lines that only sound like one", async () => {
    const noise = seq(1, 2000).replaceAll("line", "compiling missing part");
    expect((await check(`${noise}\na.c:1: fatal error: no b.h\n${noise}`)).text).toContain(
      "fatal error: no b.h",
    );
  });

  it.for([
    "git log --patch",
    'grep -n "" a',
    "cat big.log",
    "cd a && sed -n 1,900p b",
    "npm test | tail -900",
    "git -C a diff",
    "/bin/cat a",
  ])("spares %s", async (command) => {
    expect(await check(LONG, "--command", command)).toMatchObject({
      text: LONG,
      spared: expect.any(String),
    });
  });

  it("does not take an or for a pipe", async () => {
    expect((await check(LONG, "--command", "npm test || true")).steps).toEqual(["elide"]);
  });

  it("scrubs colour, redrawn lines, blank runs and repeats", async () => {
    const output = `\u001B[32mok\u001B[0m  \r\n10%\r100%\n\n\n\n${"retrying\n".repeat(200)}a\na\na\n`;
    expect((await check(output)).text).toBe(
      "ok\n100%\n\nretrying\n[the line above, 199 more times]\na\na\na",
    );
  });

  it("prefers a failure to the passing tests that mention errors", async () => {
    const passing = Array.from({ length: 900 }, (_, n) => `  ✓ handles error ${n}`);
    expect((await check(passing.toSpliced(500, 0, "  ✗ rounds up").join("\n"))).text).toContain(
      "1 of the 1 error-like line in it:]\n  ✗ rounds up",
    );
  });

  it("cuts one long line by characters, and keeps the error in its middle", async () => {
    const { text, after } = await check(
      `start${"a😀".repeat(9000)} fatal: no space ${"b😀".repeat(9000)}end`,
    );
    expect(text).toMatch(/^start[^]*fatal: no space[^]*end$/);
    expect([after < 10_400, text.isWellFormed()]).toEqual([true, true]);
  });
});
