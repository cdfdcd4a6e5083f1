// The collectors' rules. e2e/slow/collectors.test.ts holds them to the real test runners and linters.
import { describe, expect, it } from "vitest";
import { collectorOf, EMPTY, FAILED, INVALID, PASSED } from "../support/collectors.ts";

const sh = (script: string) => ["sh", "-c", script];
const collect = async (settings: object, files = {}, changes = []) =>
  (await collectorOf(settings, changes))(files);
const xml = (cases: string) => `<testsuites><testsuite name="s">${cases}</testsuite></testsuites>`;
const GREEN = xml('<testcase name="a"/>');

it("records who collected what and when, with secrets masked", async () => {
  const secret = "ghp_".concat("a1B2c3D4e5F6".repeat(3));
  const record = await collect({ command: ["cat", "out"] }, { out: secret });
  expect(record).toMatchObject({
    ...PASSED,
    source: "cat out (exit 0)",
    collector: "command",
    collector_version: expect.stringMatching(/^\d+\.\d+/),
    artifact_hash: expect.stringMatching(/^sha256:[0-9a-f]{64}$/),
    observed_at: expect.stringMatching(/T.+Z$/),
  });
  expect(record.details).not.toContain(secret);
});

it.for([
  ["an exit code of its own", { command: sh("exit 3"), success_exit_codes: [3] }, PASSED],
  ["a failure", { command: ["false"] }, FAILED],
  ["no shell", { command: ["test", "$EXTRA", "=", "1"] }, FAILED],
  ["an allowlist", { command: sh('test -z "$EXTRA"'), env_allowlist: [] }, PASSED],
  ["a crash", { command: sh("kill -SEGV $$") }, INVALID],
  [
    "a timeout, though it then exits 0",
    { command: sh("trap 'exit 0' TERM; sleep 300 & wait"), timeout_seconds: 0.2 },
    INVALID,
  ],
  ["a missing program", { command: ["no-such-tool"] }, INVALID],
  [
    "a flip",
    { command: sh("test -e ran || { touch ran; false; }") },
    { ...FAILED, details: expect.stringMatching(/^flaky/) },
  ],
  ["a process in time", { type: "process", command: ["true"] }, { passed: true, provenance: "observed" }],
  [
    "a slow process",
    { type: "process", command: ["true"], options: { max_runtime_seconds: 0 } },
    { passed: false },
  ],
  ["a budget with a measured zero", { type: "budget", options: { max_retries: 0 } }, { passed: true }],
  ["a budget overspent", { type: "budget", options: { max_tokens: 49 } }, { passed: false }],
  ["a budget unmeasured", { type: "budget", options: { max_usd: 9 } }, { passed: null, status: "missing" }],
  [
    "an evaluator",
    { type: "evaluator", command: sh(`grep -q GOAL && echo '{"passed": true}'`) },
    { passed: true, provenance: "evaluated" },
  ],
  ["an evaluator that only chats", { type: "evaluator", command: ["echo", "Looks good"] }, INVALID],
] as const)("judges %s", async ([, settings, expected]) => {
  expect(await collect(settings)).toMatchObject(expected);
});

it.for([
  ["src/a.js", PASSED],
  ["src-old/a.js", FAILED],
] as const)("holds %s to a prefix", async ([path, expected]) => {
  const settings = { type: "git", options: { allowed_prefixes: ["src"] } };
  expect(await collect(settings, {}, [{ path, status: "added" }])).toMatchObject(expected);
});

describe("a JUnit report", () => {
  const options = { report: "r.xml" };
  it.for([
    ["that passes", GREEN, PASSED],
    ["in UTF-16", Buffer.from(`\uFEFF${GREEN}`, "utf16le"), PASSED],
    ["with an error", xml('<testcase name="a"/><testcase name="b"><error/></testcase>'), FAILED],
    ["with no test", xml(""), EMPTY],
    ["with only skipped tests", xml('<testcase name="a"><skipped/></testcase>'), EMPTY],
    ["that is cut off", GREEN.slice(0, -9), INVALID],
    ["that is too large", GREEN + " ".repeat(2 ** 20), INVALID],
  ] as const)("%s", async ([, made, expected]) => {
    expect(
      await collect({ type: "junit", command: ["cp", "made", "r.xml"], options }, { made }),
    ).toMatchObject(expected);
  });

  it.for([
    ["left from before", { command: ["true"] }, { passed: null, status: "stale" }],
    [
      "of a command that failed",
      { command: sh("touch -t 200001010000 r.xml; cat r.xml > copy; cat copy > r.xml; false") },
      FAILED,
    ],
    ["that nothing was run for", {}, { provenance: "claimed" }],
    [
      "that is too old",
      { command: sh("touch -t 200001010000 r.xml"), options: { ...options, max_age_seconds: 60 } },
      INVALID,
    ],
    ["that is absent", { command: ["rm", "r.xml"] }, { passed: null, status: "missing" }],
  ] as const)("is no verified pass when it is %s", async ([, settings, expected]) => {
    expect(await collect({ type: "junit", options, ...settings }, { "r.xml": GREEN })).toMatchObject(
      expected,
    );
  });
});
