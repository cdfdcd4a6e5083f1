import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { collectorOf, EMPTY, FAILED, INVALID, PASSED } from "../support/collectors.ts";

const NO_PASS = { passed: expect.toBeOneOf([false, null]) };
const report = { report: "r.xml" };
const js = (body: string) => ({ "a.test.js": body });
const py = (body: string) => ({ "test_a.py": body });
const rs = (body: string) => ({ "src/lib.rs": body });
const tool = (name: string) => fs.realpathSync(path.join(import.meta.dirname, "../node_modules", name));

/** A collector, and the files that it meets one after another, each with the answer. */
const TOOLS = {
  vitest: [
    {
      type: "junit",
      command: ["vitest", "run", "--globals", "--passWithNoTests", "--reporter=junit", "--outputFile=r.xml"],
      options: report,
    },
    [{ "package.json": {} }, EMPTY],
    [js('test("a", () => {});'), PASSED],
    [js('test("a", () => expect(1).toBe(2));'), FAILED],
    [js('test.skip("a", () => {});'), EMPTY],
    [js("this does not parse"), FAILED],
    [js('test("a", () => {}); test("b", () => process.kill(process.pid, "SIGKILL"));'), NO_PASS],
  ],
  jest: [
    {
      type: "junit",
      command: ["jest", "--passWithNoTests", "-i", `--reporters=${tool("jest-junit")}`],
      options: { report: "junit.xml" },
    },
    [{ "package.json": {}, ...js('test("a", () => {});') }, PASSED],
    [js('test("a", () => process.exit(0));'), { passed: null, status: "stale" }],
    [js('test("a", () => expect(1).toBe(2));'), FAILED],
    [js('test.skip("a", () => {});'), EMPTY],
    // Its report leaves out a file that does not load.
    [{ ...js('test("a", () => {});'), "b.test.js": "this does not parse" }, FAILED],
  ],
  nextest: [
    {
      type: "junit",
      command: ["cargo", "nextest", "run", "--offline", "--no-tests=pass"],
      options: { report: "target/nextest/default/r.xml" },
    },
    [
      {
        "Cargo.toml": '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"\n',
        ".config/nextest.toml": '[profile.default.junit]\npath = "r.xml"\n',
        ...rs("#[test] fn a() {}"),
      },
      PASSED,
    ],
    [rs("this does not compile"), { passed: null, status: "stale" }],
    [rs("#[test] fn a() { std::process::abort() }"), FAILED],
    [rs("#[test] #[ignore] fn a() {}"), EMPTY],
  ],
  pytest: [
    { type: "pytest" },
    [{}, EMPTY],
    [py("def test_a(): pass"), PASSED],
    [py("def test_a(): assert 1 == 2"), FAILED],
    [py("import pytest\ndef test_a(): pytest.skip()"), EMPTY],
    [py("import no_such_module"), FAILED],
    [py("import os\ndef test_a(): os._exit(0)"), { passed: null }],
  ],
  "pytest that hangs": [
    { type: "pytest", timeout_seconds: 1 },
    [py("import time\ndef test_a(): time.sleep(300)"), INVALID],
  ],
  coverage: [
    { type: "coverage" },
    [{ "a.py": "def a():\n  return 1\n", ...py("import a\ndef test_a(): a.a()") }, PASSED],
    [
      { "a.py": `def a():\n  return 1\ndef b():\n${"  print()\n".repeat(9)}` },
      { ...FAILED, details: expect.stringContaining("5 of 14") },
    ],
    [{ "test_a.py": null }, NO_PASS],
  ],
  ruff: [
    { type: "ruff" },
    [{}, EMPTY],
    [{ "a.py": "A = 1\n" }, PASSED],
    [{ "a.py": "import os\n" }, FAILED],
    [{ "a.py": "A = 1\n", "ruff.toml": "[" }, INVALID],
  ],
  mypy: [
    { type: "mypy" },
    [{}, EMPTY],
    [{ "a.py": "a: int = 1\n" }, PASSED],
    [{ "a.py": "a: int = 'one'\n" }, FAILED],
    [{ "a.py": "def (" }, FAILED],
  ],
  tsc: [
    { type: "tsc" },
    [{}, INVALID],
    [{ "tsconfig.json": {} }, EMPTY],
    [{ "a.ts": "export const a: number = 1;" }, PASSED],
    [{ "a.ts": "export const a: number = '1';" }, FAILED],
  ],
};

it.for(Object.entries(TOOLS))("reads the real %s", async ([name, [settings, ...cases]], { skip }) => {
  const program = { nextest: "cargo-nextest", coverage: "coverage", ruff: "ruff", mypy: "mypy" }[name];
  skip(
    !process.env.BB_TEST_ALL && Boolean(program && spawnSync(program, ["--version"]).error),
    `needs ${program}`,
  );
  const collect = await collectorOf(settings);
  for (const [files, expected] of cases) {
    const record = await collect(files);
    expect.soft(record, `${JSON.stringify(files)}\n${record.details}`).toMatchObject(expected);
  }
});
