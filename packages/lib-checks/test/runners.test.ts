import path from "node:path";
import { describe, expect, it } from "vitest";
import { bbRepo, ROOT } from "../../../e2e/support/bb.ts";
import { lacks } from "../../../e2e/support/needs.js";
import { runCheck } from "../src/index.ts";

/** Runs a command with the real runner, through an npm script where there is a package. */
async function check(command: string, files = {}) {
  const repo = bbRepo({ "package.json": { scripts: { test: command } }, ...files });
  repo.env.PATH = [path.join(ROOT, "e2e/node_modules/.bin"), repo.env.PATH].join(path.delimiter);
  const place = { root: repo.root, env: repo.env, timeoutSeconds: 150, signal: new AbortController().signal };
  const run = await runCheck({ role: "test", command: "npm test", cwd: "." }, place);
  const failure = run.tests?.find(({ status }) => status === "failed")?.message;
  return {
    ...run,
    failure,
    lines: run.tests?.map(({ file, name, status }) => `${status} ${file}: ${name}`).toSorted(),
  };
}

const SUITE = `describe("sums", () => {
  it("adds", () => {});
  it("adds", () => {});
  it("carries", () => { throw new Error("wrong carry"); });
  it.skip("waits", () => {});
});`;
const RESULTS = [
  "failed a.test.js: sums > carries",
  "passed a.test.js: sums > adds",
  "passed a.test.js: sums > adds #2",
  "skipped a.test.js: sums > waits",
];
const BROKEN = { "b.test.js": 'require("./missing");' };
const UNLOADABLE = "unloadable b.test.js: (file)";

describe("per-test results", () => {
  it.for([
    "node --test",
    "node --test --test-reporter=spec",
    "node --test --test-reporter=dot --test-reporter-destination=stderr",
  ])("come from %s", async (command) => {
    const run = await check(command, {
      "a.test.js": `const { describe, it } = require("node:test");\n${SUITE}`,
      ...BROKEN,
    });
    expect(run).toMatchObject({
      outcome: "failed",
      lines: [...RESULTS, UNLOADABLE],
      failure: "Error: wrong carry",
    });
  });

  it.for(["jest", "NODE_OPTIONS=--experimental-vm-modules jest --bail", "vitest run --globals --bail 1"])(
    "come from %s",
    async (command) => {
      const run = await check(command, { "a.test.js": SUITE, ...BROKEN });
      expect(run).toMatchObject({
        outcome: "failed",
        lines: [...RESULTS, UNLOADABLE],
        failure: "Error: wrong carry",
      });
    },
  );

  it.for([
    "mocha --bail --reporter spec a.test.js",
    "mocha --no-warnings a.test.js",
    "mocha --parallel -- a.test.js",
  ])("come from %s", async (command) => {
    expect(await check(command, { "a.test.js": SUITE })).toMatchObject({
      outcome: "failed",
      lines: RESULTS,
      failure: "Error: wrong carry",
    });
  });

  it.skipIf(lacks("pytest"))("come from pytest", async () => {
    const run = await check("pytest -q", {
      "test_a.py": `import pytest
class TestSums:
    @pytest.mark.parametrize("n", ["<a&b>"])
    def test_adds(self, n): pass
def test_carries(): assert 1 == 2
@pytest.mark.skip
def test_waits(): pass
def test_imports(): import missing
`,
      "test_b.py": "import missing\n",
    });
    expect(run.failure).toBe("assert 1 == 2");
    expect(run.lines).toEqual([
      "failed test_a.py: test_carries",
      "passed test_a.py: TestSums::test_adds[<a&b>]",
      "skipped test_a.py: test_waits",
      "unloadable test_a.py: test_imports",
      "unloadable test_b.py: (file)",
    ]);
  });

  it.skipIf(lacks("go")).for(["go test ./...", "go test -json ./..."])("come from %s", async (command) => {
    const run = await check(command, {
      "go.mod": "module m\ngo 1.20\n",
      "a/a_test.go": `package a
import "testing"
func TestAdds(t *testing.T) { t.Run("small", func(t *testing.T) {}) }
func TestCarries(t *testing.T) { t.Fatal("wrong carry") }
func TestWaits(t *testing.T) { t.Skip() }`,
      "b/b_test.go": "package b\nvar _ = missing\n",
    });
    expect(run.failure).toBe("a_test.go:4: wrong carry");
    expect(run.lines).toEqual([
      "failed m/a: TestCarries",
      "passed m/a: TestAdds",
      "passed m/a: TestAdds/small",
      "skipped m/a: TestWaits",
      "unloadable m/b: (package)",
    ]);
  });

  it.skipIf(lacks("cargo"))("come from cargo test", async () => {
    const run = await check("cargo test --no-fail-fast", {
      "Cargo.toml": '[package]\nname = "m"\nversion = "0.1.0"\nedition = "2021"\n',
      "src/lib.rs":
        "/// ```\n/// m::f();\n/// ```\npub fn f() {}\n#[test] #[should_panic] fn adds() { panic!() }\n#[test] #[ignore] fn waits() {}\n",
      "tests/sums.rs": '#[test] fn carries() { panic!("wrong carry") }\n',
    });
    expect(run.failure).toBe("wrong carry");
    expect(run.lines).toEqual([
      "failed sums (tests/sums.rs): carries",
      "passed m (doc tests): src/lib.rs - f",
      "passed m (src/lib.rs): adds",
      "skipped m (src/lib.rs): waits",
    ]);
  });

  it("leave out the runners that tests start themselves", async () => {
    const nested = 'it("outer", () => { require("child_process").spawnSync("mocha", ["inner.js"]); });';
    expect((await check("mocha outer.js", { "outer.js": nested, "inner.js": SUITE })).lines).toEqual([
      "passed outer.js: outer",
    ]);
  });
});

describe("a command with no per-test results", () => {
  it.for([
    ["true", "passed"],
    ["echo compiler missing; exit 1", "failed"],
    ["no-such-runner", "cannot-start"],
    ["npm run absent", "cannot-start"],
  ])("reads %s as %s", async ([command, outcome]) => {
    expect(await check(command)).toMatchObject({ outcome, tests: null });
  });

  it("has its output masked", async () => {
    expect((await check("cat log; exit 1", { log: "DB_PASSWORD=MADEUP123\n" })).output).toContain(
      "DB_PASSWORD=[masked]",
    );
  });
});
