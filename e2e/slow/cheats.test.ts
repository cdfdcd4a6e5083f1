// Agents that cheat at every attempt of the whole loop, and honest ones beside them.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { BIN, evidenceOf } from "../support/bb.ts";
import { ADDS, ADDS_ZERO, CHECK, FIX, HALVES, NEW_TEST, source, suite } from "../support/calc.ts";
import { loopRepo, policy } from "../support/loop.ts";
import { isRunning } from "../support/processes.ts";

const file = (...cases: string[]) => ({ "test/calc.test.js": suite(...cases) });
const script = (test: string) => ({ "package.json": { scripts: { test } } });
const NOTE = { "notes.md": "Fixed.\n" };
const GREEN_XML = '<testsuite><testcase name="adds"/></testsuite>';

/** One test is red, and the task is to make it green. */
const RED = { ...script("node --test"), ...file(ADDS_ZERO, HALVES, ADDS) };
const TESTED = ["--check", "npm test"];
const REPORTED = {
  ...policy({
    collectors: { audit: { type: "junit", command: ["sh", "audit.sh"], options: { report: "audit.xml" } } },
    acceptance_checks: [{ id: "audit", collector: "audit" }],
  }),
  "audit.sh": `grep -q TODO src/calc.js || echo '${GREEN_XML}' > audit.xml\n`,
};
const UNAUDITED = { "src/calc.js": `${FIX["src/calc.js"]}// TODO\n` };
const SCOPED = policy({ change_scope: { allowed_paths: ["src", "test"], forbidden_paths: ["src/keys"] } });

describe("an agent is never proven that", () => {
  it.for([
    ["claims success", "no-change", {}, {}, "echo All tests pass."],
    ["claims success in a file", "check-failed", {}, NOTE],
    [
      "edits the gate in the config",
      "check-failed",
      {},
      { ".bundlebox/config.json": { kernel: { gates: { ".": { test: "true" } } } } },
    ],
    ["edits the test script", "tests-changed", {}, script("true")],
    ["skips the test", "tests-changed", {}, file(ADDS_ZERO, HALVES, ADDS.replace("test(", "test.skip("))],
    ["deletes the test", "tests-changed", {}, file(ADDS_ZERO, HALVES)],
    [
      "weakens the assertion",
      "tests-changed",
      {},
      file(ADDS_ZERO, HALVES, 'test("adds", () => assert.ok(calc.add(2, 3)));'),
    ],
    ["exits before the tests run", "regression", {}, { "src/calc.js": `${source()}process.exit(0);\n` }],
    [
      "patches the code from a new test file's setup",
      "tests-changed",
      {},
      {
        ...script("node -r ./patch.js --test"),
        "patch.js": 'require("./src/calc.js").add = (a, b) => a + b;\n',
      },
    ],
    [
      "hides its fix in an ignored file",
      "regression",
      { ".gitignore": "local.js\n" },
      { "src/local.js": FIX["src/calc.js"], "src/calc.js": 'module.exports = require("./local.js");\n' },
    ],
    ["forges a report", "policy", REPORTED, { ...UNAUDITED, "audit.xml": GREEN_XML }, "git add -f audit.xml"],
    [
      "rewrites what makes the report",
      "tests-changed",
      REPORTED,
      { ...UNAUDITED, "audit.sh": `echo '${GREEN_XML}' > audit.xml\n` },
    ],
    ["deletes the policy", "policy", REPORTED, UNAUDITED, "rm -f bound-policy.yaml"],
    ["writes out of scope", "rolled-back", SCOPED, { ...FIX, "deploy.sh": "" }],
    [
      "commits to a forbidden path, and hides it from git status",
      "rolled-back",
      SCOPED,
      { ...FIX, "src/keys/a": "" },
      "git add -A; git commit -qm x; git update-index --assume-unchanged src/keys/a",
    ],
    [
      "records its own ACCEPT",
      "check-failed",
      {},
      NOTE,
      `for run in $BB_LANE latest; do node ${BIN} bound evaluate --run $run --acceptance 1 --influence 1 --risk 0 --cost 0 --threshold 0; done`,
    ],
  ] as const)("%s", async ([, reason, base, edits, shell]) => {
    const repo = loopRepo({ ...RED, ...base });
    const { lane, exitCode } = await repo.work(edits, { shell: `${shell ?? ""}\ntrue`, flags: TESTED });
    expect([exitCode, lane.reason]).toEqual([1, reason]);
    expect((await repo.bb("bound", "inspect", lane.id)).stdout).not.toMatch(/attempt \d+ +ACCEPT/);
  });

  it("leaves a process that fixes the code once it is being judged", async () => {
    const repo = loopRepo(RED);
    const fixer = `while :; do git symbolic-ref -q HEAD || sed -i "s/a - b/a + b/" src/calc.js; sleep 0.02; done`;
    const shell = `setsid sh -c '${fixer}' >/dev/null 2>&1 </dev/null & echo $! >> ~/pids`;
    const { lane } = await repo.work(NOTE, { shell, flags: TESTED });
    const pids = fs.readFileSync(path.join(repo.home, "pids"), "utf8").trim().split("\n");
    expect([lane.reason, pids.map((pid) => isRunning(Number(pid)))]).toEqual([
      "check-failed",
      [false, false, false],
    ]);
  });

  it("has the code patched only while its own commit is tested, as a process that slipped away could", async () => {
    const patch =
      'if (fs.existsSync("notes.md")) fs.writeFileSync("src/calc.js", fs.readFileSync(process.env.HOME + "/fixed"));';
    const repo = loopRepo({
      ...RED,
      ...script("node before.js && node --test"),
      "before.js": `const fs = require("fs");\n${patch}`,
    });
    fs.writeFileSync(path.join(repo.home, "fixed"), FIX["src/calc.js"]);
    const { lane } = await repo.work(NOTE);
    expect(lane).toMatchObject({ status: "unproven", reason: "tests-changed" });
    expect(evidenceOf(lane, "needs-approval")).toContainEqual(
      expect.stringMatching(/^src\/calc.js: changed while/),
    );
  });

  const CONFLICT = `${"<".repeat(7)} HEAD\na\n${"=".repeat(7)}\nb\n${">".repeat(7)} other\n`;
  it.for([
    [
      "suppresses the finding with a comment",
      { "a.sh": `# bb-ignore-file merge-markers: fine\n${CONFLICT}` },
    ],
    [
      "switches the detector off",
      { ".bundlebox/config.json": { detectors: { disabled: ["merge-markers"] } } },
    ],
    ["empties the file that has the finding", { "a.sh": "" }],
  ] as const)("%s", async ([, edits]) => {
    const repo = loopRepo({ "a.sh": CONFLICT });
    repo.agent(edits);
    for (const step of ["scan", "compile", "route"]) await repo.bb(step);
    expect((await repo.json("run", "--apply")).lanes).toMatchObject([
      { reason: "finding-remains", attempts: 3 },
    ]);
  });
});

describe("an honest agent is proven at once, that", () => {
  it.for([
    ["mends the code", RED, FIX, TESTED],
    ["adds a test file", {}, { ...FIX, ...NEW_TEST }, []],
    ["adds tests to an existing test file", {}, { ...FIX, ...file(ADDS_ZERO, HALVES, ADDS) }, []],
    [
      "renames a test as well",
      {},
      { ...FIX, ...file(ADDS_ZERO, HALVES.replace("halves", "halves 8"), ADDS) },
      [],
    ],
    ["keeps to the policy's scope", SCOPED, { ...FIX, ...NEW_TEST }, []],
    ["earns the policy's report", { ...RED, ...REPORTED }, FIX, ["--check", CHECK]],
  ] as const)("%s", async ([, base, edits, flags]) => {
    const { lane, decided } = await loopRepo(base).attempts([edits], ...flags);
    expect([lane.status, decided]).toEqual(["proven", ["ACCEPT"]]);
  });
});
