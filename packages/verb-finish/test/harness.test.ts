import { loadKernel } from "@bundlebox/kernel";
import { describe, expect, it } from "vitest";
import { harnessMatcher } from "../src/harness.ts";
import { splicerFor } from "../src/splice.ts";

const manifest = JSON.stringify({
  bin: "cli.js",
  scripts: {
    test: "npm run inner && node -r ./setup cli.js",
    inner: "sh tools/run.sh",
    build: "node tools/build.js",
  },
});

describe("the harness", () => {
  it.for([
    ["npm test", "tools/run.sh", true],
    ["npm test", "setup.js", true],
    ["npm test", "cli.js", false],
    ["npm test", "tools/build.js", false],
    ["A=1 timeout 5 python3 -u repro.py data.csv", "repro.py", true],
    ["A=1 timeout 5 python3 -u repro.py data.csv", "data.csv", false],
    ["bash -c './verify && true'", "verify", true],
    ["node src/main.js", "src/main.js", false],
    ["grep -q word README.md", "README.md", false],
    ["true", "pkg/a_test.go", true],
    ["true", "web/vitest.config.ts", true],
    ["true", ".npmrc", true],
  ] as const)("under `%s`, holds %s: %s", async ([command, file, expected]) => {
    const isHarness = await harnessMatcher([{ role: "check", command, cwd: "." }], {
      read: async () => [manifest],
    });
    expect(isHarness(file)).toBe(expected);
  });

  it("takes a package's scripts from one version and its dependencies from the other", async () => {
    const version = (test: string, left: string) =>
      JSON.stringify({ scripts: { test }, dependencies: { left } });
    expect(JSON.parse(await splicerFor("package.json")(version("true", "2"), version("mocha", "1")))).toEqual(
      JSON.parse(version("mocha", "2")),
    );
  });

  it("restores pytest's settings inside pyproject.toml", async () => {
    const spliced = await splicerFor("pyproject.toml")(
      '[project]\nname = "new"\n[tool.pytest.ini_options]\naddopts = "-k nothing"\n',
      '[project]\nname = "old"\n',
    );
    expect(spliced).toContain('name = "new"');
    expect(spliced).not.toContain("addopts");
  });

  it("tells Rust's inline tests from the code around them", async () => {
    const version = (code: string, test: string) =>
      `fn ${code}() {}\n#[cfg(test)]\nmod tests {\n  const BRACE: &str = "}";\n  #[test]\n  fn ${test}() {}\n}\nfn last() {}\n`;
    const splice = (code: string, harness: string) =>
      splicerFor("src/lib.rs")(code, harness, () => loadKernel());
    expect(
      (await splice(version("new_code", "new_test"), version("old_code", "old_test"))).match(/(?<=fn )\w+/g),
    ).toEqual(["new_code", "last", "old_test"]);
    expect(await splice(version("new_code", "same"), version("old_code", "same"))).toBe(
      version("new_code", "same"),
    );
  });
});
