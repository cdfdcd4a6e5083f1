import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { bbRepo, ROOT } from "../support/bb.ts";
import { CALC, NEW_TEST } from "../support/calc.ts";
import { startBb } from "../support/processes.ts";

const calc = (files = {}) =>
  bbRepo({ "package.json": { scripts: { test: "node --test", lint: "true" } }, ...CALC, ...files });

describe("init", () => {
  it("reports what it found, writes a config that loads, and never loses an earlier one", async () => {
    const repo = calc({ "tool.py": "" });
    repo.agent({});
    expect(await repo.json("init")).toMatchObject({
      written: true,
      languages: [
        { name: "JavaScript", files: 2 },
        { name: "Python", files: 1 },
      ],
      packageManagers: ["npm"],
      agents: expect.arrayContaining(["custom"]),
      gates: [{ command: "npm test" }, { command: "npm run lint" }],
    });
    expect(repo.git("status", "--porcelain", "-uall")).toBe("?? .bundlebox/config.json");

    repo.write({ ".bundlebox/config.json": "// mine\n{}" });
    expect((await repo.json("init")).written).toBe(false);
    expect(fs.readFileSync((await repo.json("init", "--force")).backup, "utf8")).toBe("// mine\n{}");
  });
});

describe("doctor", () => {
  it("passes a sound set-up", async () => {
    const repo = calc();
    repo.agent({});
    const { exitCode, checks } = await repo.json("doctor");
    expect([exitCode, checks.filter(({ state }) => state !== "ok")]).toEqual([0, []]);
  });

  it("names each thing that would stop a run", async () => {
    const repo = calc({
      ".bundlebox/config.json": { lanes: { dir: "inside" } },
      ".bundlebox/var/ledger.db": "damaged ".repeat(999),
    });
    const { exitCode, checks } = await repo.json("doctor");
    expect(exitCode).toBe(1);
    expect(checks.filter(({ state, fix }) => state !== "ok" && fix).map(({ name }) => name)).toEqual([
      "ledger",
      "agent",
      "worktrees",
    ]);
  });
});

// A bundle offers a CommonJS library only as its default export, which tests of the source cannot see.
describe("the bundles", () => {
  it("read YAML, in config and in a pnpm workspace", async () => {
    const repo = bbRepo({
      ".bundlebox/config.yaml": "lanes:\n  build: make\n",
      "package.json": {},
      "pnpm-workspace.yaml": "packages:\n  - libs/*\n",
      "libs/a/package.json": { scripts: { test: "true" } },
    });
    const { stdout } = await startBb(repo, "gates", "--json").done;
    expect(JSON.parse(stdout).gates).toMatchObject([
      { command: "make" },
      { command: expect.stringContaining("pnpm --recursive") },
    ]);
  });
});

describe("gates run", () => {
  it("stops at the first red gate and names its tests", async () => {
    const repo = calc(NEW_TEST);
    expect(await repo.bb("gates", "run")).toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(/2 of 3 tests passed\)\nnot run +npm run lint[^]*add.test.js: adds/),
    });
    expect(await repo.json("gates", "run", "--only", "quick")).toMatchObject({
      exitCode: 0,
      runs: [{ check: { role: "lint" } }],
    });
  });

  it("takes the deepest folder's gates for a scope", async () => {
    const repo = calc({
      "api/x": "",
      ".bundlebox/config.json": { kernel: { gates: { api: { test: "test -e x" } } } },
    });
    expect((await repo.json("gates", "run", "--scope", "api/x")).runs).toMatchObject([
      { check: { cwd: "api" }, outcome: "passed" },
    ]);
  });
});

describe("trust", () => {
  it("turns a repository's own plugin on, and off again", async () => {
    const repo = calc({ "a.test.js": "it.only(1);\n" });
    fs.cpSync(
      path.join(ROOT, "examples/detector-plugin"),
      path.join(repo.root, ".bundlebox/plugins/focused"),
      { recursive: true, filter: (file) => !/node_modules|test$/.test(file) },
    );
    const scan = async () => {
      const { findings, stderr } = await repo.json("scan");
      return { findings: findings.filter(({ path: file }) => file === "a.test.js"), stderr };
    };
    expect(await scan()).toMatchObject({
      findings: [],
      stderr: expect.stringContaining('run "bb trust --apply"'),
    });
    await repo.bb("trust", "--apply");
    expect(await scan()).toMatchObject({ findings: [{ detector: "focused-tests" }], stderr: "" });
    await repo.bb("trust", "--revoke", "--apply");
    expect((await scan()).findings).toEqual([]);
  });
});
