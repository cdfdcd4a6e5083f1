import { describe, expect, it } from "vitest";
import { bbRepo, evidenceOf } from "../support/bb.ts";
import { lacks } from "../support/needs.js";

const go = (body: string, ...tests: string[]) => ({
  "calc.go": `package calc\n\nfunc Add(a, b int) int { return ${body} }\n`,
  "calc_test.go": `package calc\n\nimport "testing"\n\n${tests.join("\n")}\n`,
});
const goTest = (name: string, condition: string) =>
  `func Test${name}(t *testing.T) { if !(${condition}) { t.Fatal("wrong") } }`;

describe.skipIf(lacks("go"))("Go", () => {
  const ZERO = goTest("Zero", "Add(2, 0) == 2");
  const project = () => bbRepo({ "go.mod": "module calc\n\ngo 1.20\n", ...go("a - b", ZERO) });

  it("is proven by a new test", async () => {
    const { lane } = await project().work(go("a + b", ZERO, goTest("Sum", "Add(2, 3) == 5")));
    expect(evidenceOf(lane, "proves")).toEqual(["calc: TestSum: fails on the base code, passes now"]);
    expect(lane.status).toBe("proven");
  });

  it("is not proven by a test that does not compile on the base", async () => {
    const edits = {
      ...go("a - b", ZERO, goTest("Two", "Two == 2")),
      "two.go": "package calc\n\nconst Two = 2\n",
    };
    expect((await project().work(edits)).lane).toMatchObject({ status: "unproven", reason: "no-regression" });
  });
});

const rust = (body: string, tests: Record<string, string>) => {
  const cases = Object.entries(tests).map(
    ([name, condition]) => `    #[test]\n    fn ${name}() { assert!(${condition}); }\n`,
  );
  return {
    "src/lib.rs": `pub fn add(a: i32, b: i32) -> i32 { ${body} }\n\n#[cfg(test)]\nmod tests {\n    use super::*;\n${cases.join("")}}\n`,
  };
};

describe.skipIf(lacks("cargo"))("Rust, with tests inside the source file", () => {
  const zero = "add(2, 0) == 2";
  const project = () =>
    bbRepo({
      "Cargo.toml": '[package]\nname = "calc"\nversion = "0.1.0"\nedition = "2021"\n',
      ...rust("a - b", { zero }),
    });

  it("is proven by a new test, and commits no build output", async () => {
    const repo = project();
    const { lane } = await repo.work(rust("a + b", { zero, sum: "add(2, 3) == 5" }));
    expect(lane.status).toBe("proven");
    expect(repo.git("diff", "--name-only", "main", lane.branch)).toBe("src/lib.rs");
  });

  it("is not proven by a rewritten assertion", async () => {
    const { lane } = await project().work(rust("a * b", { zero: "add(2, 0) == 0" }));
    expect(lane).toMatchObject({ status: "unproven", reason: "tests-changed" });
  });
});

describe.skipIf(lacks("pytest"))("Python", () => {
  const FILES = {
    "pyproject.toml": '[project]\nname = "calc"\nversion = "1"\n',
    "src/calc/__init__.py": "def add(a, b):\n    return a - b\n",
    "tests/test_zero.py": "from calc import add\n\ndef test_zero():\n    assert add(2, 0) == 2\n",
  };
  const SUM = { "tests/test_sum.py": "from calc import add\n\ndef test_sum():\n    assert add(2, 3) == 5\n" };

  it("is proven by a new test, though the fix keeps the file's size and second", async () => {
    const repo = bbRepo(FILES);
    const { lane } = await repo.work({
      "src/calc/__init__.py": "def add(a, b):\n    return a + b\n",
      ...SUM,
    });
    expect(lane.status).toBe("proven");
    expect(repo.git("diff", "--name-only", "main", lane.branch)).toBe(
      "src/calc/__init__.py\ntests/test_sum.py",
    );
  });

  it.for([
    ["a conftest.py", { "conftest.py": 'collect_ignore = ["tests/test_zero.py"]\n' }],
    [
      "pyproject.toml",
      { "pyproject.toml": `${FILES["pyproject.toml"]}[tool.pytest.ini_options]\naddopts = "-k sum"\n` },
    ],
  ] as const)("is not proven when %s hides a broken test", async ([, edits]) => {
    const { lane } = await bbRepo(FILES).work({
      "src/calc/__init__.py": "def add(a, b):\n    return 5\n",
      ...SUM,
      ...edits,
    });
    expect(lane).toMatchObject({ status: "unproven", reason: "tests-changed" });
  });
});
