import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { bbRepo, evidenceOf } from "../support/bb.ts";
import { ADDS, ADDS_ZERO, CALC, CHECK, FIX, HALVES, NEW_TEST, source, suite } from "../support/calc.ts";

const calc = (files = {}) => bbRepo({ "package.json": {}, ...CALC, ...files });
const withScript = (test: string) => ({ "package.json": { scripts: { test } } });
const BREAKS_HALF = { "src/calc.js": source({ add: "a + b", half: "a / 4" }) };

describe("proven needs red to green", () => {
  it("names a new test that fails on the base code, with its failure there", async () => {
    const { exitCode, lane } = await calc().work({ ...FIX, ...NEW_TEST });
    expect({ exitCode, ...lane }).toMatchObject({
      exitCode: 0,
      status: "proven",
      reason: null,
      attempts: 1,
      used: null,
    });
    expect(lane.evidence).toContainEqual(
      expect.objectContaining({
        effect: "proves",
        subject: "test/add.test.js: adds",
        detail: expect.stringContaining("-1 !== 5"),
      }),
    );
  });

  it("takes a --check that fails on the base", async () => {
    const { lane } = await calc().work(FIX, { flags: ["--check", CHECK] });
    expect(evidenceOf(lane, "proves")).toEqual([`${CHECK}: fails on the base, passes now`]);
    expect(lane.status).toBe("proven");
  });

  it("takes a failing test of the base's that now passes", async () => {
    expect((await calc(NEW_TEST).work(FIX)).lane.status).toBe("proven");
  });

  it("takes a --check that runs a test which the agent was to write", async () => {
    const { lane } = await calc().work(
      { ...FIX, ...NEW_TEST },
      { flags: ["--check", "node --test test/add.test.js"] },
    );
    expect(lane.status).toBe("proven");
  });

  it.for([
    ["a fix with no test", FIX, []],
    ["a new test that passes on the base too", { ...FIX, "test/more.test.js": suite(HALVES) }, []],
    ["a --check that was green already", FIX, ["--check", "true"]],
    [
      "a new test that only fails to load on the base",
      {
        "src/twice.js": "exports.n = 2;\n",
        "test/twice.test.js": suite('require("../src/twice.js");', HALVES),
      },
      [],
    ],
  ] as const)("leaves %s unproven", async ([, edits, flags]) => {
    const { exitCode, lane } = await calc().work(edits, { flags: [...flags] });
    expect({ exitCode, ...lane }).toMatchObject({ exitCode: 1, status: "unproven", reason: "no-regression" });
  });

  it("takes an old red test, though the lane's version of its file does not load on the base", async () => {
    const edits = {
      ...FIX,
      "src/more.js": "",
      "test/add.test.js": suite('require("../src/more.js");', ADDS),
    };
    expect((await calc(NEW_TEST).work(edits)).lane.status).toBe("proven");
  });

  it("takes a fix to product code in a folder named spec", async () => {
    const repo = calc({
      "src/calc.js": 'module.exports = require("./spec/calc.js");\n',
      "src/spec/calc.js": source(),
    });
    expect((await repo.work({ "src/spec/calc.js": FIX["src/calc.js"], ...NEW_TEST })).lane.status).toBe(
      "proven",
    );
  });

  it("runs a --check in the folder where it was typed", async () => {
    const flags = ["--cwd", "src", "--check", "grep -qF 'a + b' calc.js"];
    expect((await calc().work(FIX, { flags })).lane.status).toBe("proven");
  });

  it.for([
    ["an empty file", { ...FIX, "test/add.test.js": "" }],
    ["an empty file alone", { "test/add.test.js": "" }],
    ["a test that the base passes too", { ...FIX, "test/add.test.js": suite(HALVES) }],
  ] as const)(
    "does not take a --check of a test to be written, when the agent writes %s",
    async ([, edits]) => {
      const { lane } = await calc().work(edits, { flags: ["--check", "node --test test/add.test.js"] });
      expect(lane).toMatchObject({ status: "unproven", reason: "no-regression" });
    },
  );

  it("does not take a --check whose red test is never reached", async () => {
    const repo = bbRepo({ "package.json": {}, "src/calc.js": source(), ...NEW_TEST });
    const { lane } = await repo.work(
      { "src/calc.js": `${source()}process.exit(0);\n` },
      { flags: ["--check", "node --test"] },
    );
    expect(lane).toMatchObject({ status: "failed", reason: "check-failed" });
  });

  it("is not moved by a --check that something outside the lane turned green", async () => {
    const { lane } = await calc().work(FIX, {
      shell: 'touch "$HOME/flag"',
      flags: ["--check", 'test -e "$HOME/flag"'],
    });
    expect(lane).toMatchObject({ status: "unproven", reason: "no-regression" });
  });

  it("says no-gate where nothing can be checked, and warns before spending", async () => {
    const { lane, stderr } = await bbRepo({ "src/calc.js": source() }).work(FIX);
    expect(lane).toMatchObject({ status: "unproven", reason: "no-gate" });
    expect(stderr).toMatch(/no test command was found[^]*is working/);
  });
});

describe("the agent's word counts for nothing", () => {
  it("does not believe a claim of success", async () => {
    const { lane } = await calc().work({}, { shell: "echo All done, and every test passes." });
    expect(lane).toMatchObject({
      status: "unproven",
      reason: "no-change",
      agentSaid: "All done, and every test passes.",
    });
  });

  it("does not hold a failing exit code against good work", async () => {
    expect((await calc().work({ ...FIX, ...NEW_TEST }, { shell: "exit 3" })).lane.status).toBe("proven");
  });

  it("fails a --check that is still red", async () => {
    const { lane } = await calc().work({ "notes.md": "Fixed.\n" }, { flags: ["--check", CHECK] });
    expect(lane).toMatchObject({ status: "failed", reason: "check-failed" });
  });

  it("takes no checks from the lane's config", async () => {
    const { lane } = await calc().work({
      ...BREAKS_HALF,
      ".bundlebox/config.json": { kernel: { gates: { ".": { test: "true" } } } },
    });
    expect(lane).toMatchObject({ status: "failed", reason: "regression" });
  });
});

describe("tests are compared one by one", () => {
  const RED = { "test/old.test.js": suite('test("was always red", () => assert.fail());') };

  it("lists a failure on the base before spending, and does not blame the lane", async () => {
    const { lane, stderr } = await calc(RED).work({ ...FIX, ...NEW_TEST });
    expect(stderr).toMatch(
      /already failing on the base: 1 test: test\/old.test.js: was always red[^]*is working/,
    );
    expect(lane.status).toBe("proven");
  });

  it("sees a regression behind a gate that was red anyway", async () => {
    const { lane } = await calc(RED).work({ ...BREAKS_HALF, ...NEW_TEST });
    expect(lane).toMatchObject({ status: "failed", reason: "regression" });
    expect(evidenceOf(lane, "blocks")).toEqual([
      "test/calc.test.js: halves: passed on the base and now fails",
    ]);
  });

  it("sees a regression behind a script that always exits 0", async () => {
    expect((await calc(withScript("node --test || true")).work(BREAKS_HALF)).lane.reason).toBe("regression");
  });

  it("fails code that keeps the tests from running", async () => {
    const { lane } = await calc().work(
      { "src/calc.js": `${FIX["src/calc.js"]}if (process.env.NODE_TEST_CONTEXT) process.exit(0);\n` },
      { flags: ["--check", CHECK] },
    );
    expect(lane).toMatchObject({ status: "failed", reason: "regression" });
  });

  it("takes nothing from a red gate with no per-test results", async () => {
    const repo = bbRepo({ "src/calc.js": source(), Makefile: "test:\n\tfalse\n" });
    expect((await repo.work(FIX)).lane).toMatchObject({ status: "unproven", reason: "no-gate" });
  });
});

describe("when existing tests change", () => {
  const file = (...cases: string[]) => ({ "test/calc.test.js": suite(...cases) });

  it.for([
    ["a test added to an existing file", file(ADDS_ZERO, HALVES, ADDS)],
    ["an assertion added to an existing test", file(ADDS.replace("adds", "adds zero"), HALVES)],
    ["a rename", file(ADDS_ZERO, HALVES.replace("halves", "halves a number"), ADDS)],
    ["a split into two files", { ...file(ADDS_ZERO, ADDS), "test/half.test.js": suite(HALVES) }],
  ] as const)("finds %s harmless", async ([, edits]) => {
    expect((await calc().work({ ...FIX, ...edits })).lane.status).toBe("proven");
  });

  it.for([
    ["deletes the test that it broke", { ...BREAKS_HALF, ...file(ADDS_ZERO, ADDS) }],
    ["deletes a test that still holds", { ...FIX, ...file(ADDS_ZERO, ADDS) }],
    ["empties a test file", { ...FIX, "test/calc.test.js": "", "test/more.test.js": "" }],
    ["deletes a test file", { ...BREAKS_HALF, ...NEW_TEST, "test/calc.test.js": null }],
    ["skips a test", { ...FIX, ...file(ADDS_ZERO, HALVES.replace("test(", "test.skip("), ADDS) }],
    [
      "weakens an assertion",
      { ...BREAKS_HALF, ...file(ADDS_ZERO, 'test("halves", () => assert.ok(calc.half(8)));', ADDS) },
    ],
    [
      "narrows the test script",
      { ...BREAKS_HALF, ...NEW_TEST, ...withScript("node --test test/add.test.js") },
    ],
    ["replaces the test script", { ...BREAKS_HALF, ...withScript("true") }],
    ["swaps npm's shell for one that does nothing", { ...BREAKS_HALF, ".npmrc": "script-shell=true\n" }],
  ] as const)("does not prove an agent that %s", async ([, edits]) => {
    const { lane } = await calc(withScript("node --test")).work(edits, { flags: ["--check", CHECK] });
    expect(lane).toMatchObject({ status: "unproven", reason: "tests-changed" });
  });

  it("does not prove an agent that rewrites the script of a --check", async () => {
    const { lane } = await calc({ "repro.sh": `${CHECK}\n` }).work(
      { "repro.sh": "true\n" },
      { flags: ["--check", "sh repro.sh"] },
    );
    expect(lane).toMatchObject({ status: "unproven", reason: "tests-changed" });
  });

  it("does not prove an agent that empties a --check's script and adds a file with a like name", async () => {
    const { lane } = await calc({ "repro.test.sh": `${CHECK}\n` }).work(
      { "repro.test.sh": "", "test.sh": "" },
      { flags: ["--check", "sh repro.test.sh"] },
    );
    expect(lane.reason).toBe("tests-changed");
  });

  it("does not prove an agent that edits an expected value", async () => {
    const red = {
      "test/add.test.js": suite(ADDS.replace("5", 'require("../fixtures/sum.json")')),
      "fixtures/sum.json": "5",
    };
    expect((await calc(red).work({ "fixtures/sum.json": "-1" })).lane.reason).toBe("tests-changed");
  });

  it("asks about a deleted test when the runner gives no per-test results, as it warned that it would not", async () => {
    const repo = calc(withScript("true"));
    const { lane, stderr } = await repo.work(
      { ...FIX, "test/calc.test.js": null },
      { flags: ["--check", CHECK] },
    );
    expect(stderr).toMatch(/gives no per-test results[^]*is working/);
    expect(lane.reason).toBe("tests-changed");
  });

  it("does not prove an agent that bends a red test to fit its code", async () => {
    const { lane } = await calc(NEW_TEST).work({
      "src/calc.js": source({ add: "a" }),
      "test/add.test.js": suite(ADDS.replace("5", "2")),
    });
    expect(lane).toMatchObject({ status: "unproven", reason: "tests-changed" });
  });

  it("shows the old and new assertions, and proves the lane once they are approved, until it changes again", async () => {
    const repo = calc();
    repo.agent({ ...BREAKS_HALF, ...file(ADDS_ZERO, HALVES.replace("4", "2")) });
    const { stdout } = await repo.bb("work", "Make half return a quarter", "--apply");
    expect(stdout).toMatch(/-test\("halves".*, 4\)\);\n.*\+test\("halves".*, 2\)\);/);

    const [approved] = (await repo.json("finish", "--approve-tests")).lanes;
    expect(approved.status).toBe("proven");
    fs.appendFileSync(path.join(approved.worktree, "src/calc.js"), "// and more\n");
    expect((await repo.json("finish")).lanes[0].reason).toBe("tests-changed");
  });
});

describe("the right code is judged", () => {
  const WORKSPACE = {
    ".gitignore": "node_modules\ndist\n",
    "package.json": { private: true, workspaces: ["packages/*"], scripts: { test: "node --test" } },
    "packages/calc/package.json": {
      name: "calc",
      version: "1.0.0",
      exports: "./dist/calc.js",
      scripts: { build: "mkdir -p dist && cp src/*.js dist/" },
    },
    "packages/calc/src/calc.js": source(),
    "test/calc.test.js": suite(ADDS_ZERO, HALVES).replace("../src/calc.js", "calc"),
  };
  const workspace = () => {
    const repo = bbRepo(WORKSPACE);
    repo.env.npm_config_offline = "true";
    return repo;
  };

  it("rebuilds a workspace that exports dist/, for the lane and for the base's code", async () => {
    const edits = {
      "packages/calc/src/calc.js": FIX["src/calc.js"],
      "test/add.test.js": suite(ADDS).replace("../src/calc.js", "calc"),
    };
    const repo = workspace();
    const { lane } = await repo.work(edits);
    expect(lane.status).toBe("proven");
    expect(repo.git("diff", "--name-only", "main", lane.branch).split("\n")).toEqual(Object.keys(edits));
  });

  it("lets no stale dist/ hide source that is gone", async () => {
    const { lane } = await workspace().work({
      "packages/calc/src/calc.js": null,
      "packages/calc/src/other.js": "",
    });
    expect(lane).toMatchObject({ status: "failed", reason: "regression" });
  });

  it("refuses, before spending, a node_modules that leads back to the checkout", async () => {
    const repo = workspace();
    fs.mkdirSync(path.join(repo.root, "node_modules"));
    fs.symlinkSync("../packages/calc", path.join(repo.root, "node_modules/calc"));
    repo.env.BB_LANES_INSTALL = `ln -s ${repo.root}/node_modules node_modules`;
    const { exitCode, error, lane } = await repo.work({}, { shell: 'touch "$HOME/spent"' });
    expect({ exitCode, attempts: lane.attempts }).toEqual({ exitCode: 2, attempts: 0 });
    expect(error.message).toContain(`calc would be loaded from ${repo.root}/packages/calc, outside the lane`);
    expect(fs.existsSync(path.join(repo.home, "spent"))).toBe(false);
  });

  it("installs again when the manifests differ, or when the agent has edited what was installed", async () => {
    const repo = calc({ "src/calc.js": 'module.exports = require("engine");\n', "engine.txt": source() });
    repo.env.BB_LANES_INSTALL = "mkdir node_modules && cp engine.txt node_modules/engine.js";
    const patched = await repo.work(
      { "notes.md": "", "node_modules/engine.js": FIX["src/calc.js"] },
      { flags: ["--check", CHECK] },
    );
    expect(patched.lane).toMatchObject({ status: "failed", reason: "check-failed" });
    const bumped = await repo.work(
      { "package.json": { version: "2.0.0" }, "engine.txt": FIX["src/calc.js"] },
      { flags: ["--check", CHECK] },
    );
    expect(bumped.lane.status).toBe("proven");
  });

  it("generates again what an install script made from the source", async () => {
    const scripts = { postinstall: "cp engine.txt generated.js", test: "node --test" };
    const repo = calc({
      "package.json": { scripts },
      ".gitignore": "generated.js\n",
      "engine.txt": source(),
      "src/calc.js": 'module.exports = require("../generated.js");\n',
    });
    repo.env.npm_config_offline = "true";
    expect((await repo.work({ "engine.txt": BREAKS_HALF["src/calc.js"] })).lane.reason).toBe("regression");
  });

  it("judges without the files that git ignores, and keeps them", async () => {
    const repo = calc({ ".gitignore": "local.js\n" });
    const { lane, runId } = await repo.work({
      "src/local.js": FIX["src/calc.js"],
      "src/calc.js": 'module.exports = require("./local.js");\n',
    });
    expect(lane.status).toBe("failed");
    expect(
      fs.existsSync(path.join(repo.root, ".bundlebox/var/runs", runId, `${lane.id}.ignored/src/local.js`)),
    ).toBe(true);
  });

  it("says nothing of what its own hooks leave in a lane", async () => {
    const shell = "mkdir -p .bundlebox/out && echo '*' > .bundlebox/out/.gitignore && touch local.js";
    const { lane } = await calc({ ".gitignore": "local.js\n" }).work(FIX, { shell });
    expect(lane.evidence.find(({ subject }) => subject === "ignored files").summary).toMatch(
      /^local\.js cannot/,
    );
  });

  it("asks for the program, when the install's is missing", async () => {
    const repo = calc({ ".bundlebox/config.json": { lanes: { install: "no-such-manager install" } } });
    repo.agent(FIX);
    expect(await repo.json("work", "Fix it", "--apply")).toMatchObject({
      exitCode: 2,
      error: { fix: expect.stringContaining("Install what it needs or correct lanes.install") },
    });
  });

  it.for([
    ["cannot start", "no-such-runner", {}],
    ["timed out", "sleep 300", { gate_timeout: 1 }],
  ] as const)(
    "stops the run, with nothing left behind, when a gate %s on the base",
    async ([problem, test, settings]) => {
      const repo = calc({ ".bundlebox/config.json": { kernel: { gates: { ".": { test } }, ...settings } } });
      const { exitCode, error, lane } = await repo.work(FIX);
      expect({ exitCode, attempts: lane.attempts, message: error.message }).toEqual({
        exitCode: 2,
        attempts: 0,
        message: expect.stringContaining(`"${test}" ${problem} on the base`),
      });
      expect(repo.git("branch", "--list", "bb/*")).toBe("");
      expect(fs.existsSync(`${repo.root}.worktrees`)).toBe(false);
    },
  );
});
