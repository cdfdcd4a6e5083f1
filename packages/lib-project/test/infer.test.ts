import path from "node:path";
import { openTree } from "@bundlebox/lib-git";
import { describe, expect, it } from "vitest";
import { type Files, testRepo, writeFiles } from "../../testkit/src/index.ts";
import { describeStep, inferProject } from "../src/index.ts";

async function infer(files: Files, { programs = ["python3"], kernel = {}, lanes = {} } = {}) {
  const repo = testRepo(files);
  writeFiles(path.join(repo.home, "bin"), Object.fromEntries(programs.map((name) => [name, "#!/bin/sh\n"])));
  const config = { kernel: { gates: {}, ...kernel }, lanes };
  const { install, checks } = await inferProject(await openTree(repo, "HEAD"), {
    config,
    env: { PATH: path.join(repo.home, "bin") },
  });
  return [
    ...install.map((step) => `install: ${describeStep(step)}`),
    ...checks.map((check) => `${check.role}: ${describeStep(check)}`),
  ];
}

const scripts = { lint: "eslint .", test: "mocha", build: "tsc" };
const withDependency = { "package.json": { scripts: { test: "mocha" }, devDependencies: { mocha: "1" } } };
const PIP = "install: .venv/bin/python -m pip install --quiet --disable-pip-version-check";
const python = {
  "pyproject.toml":
    '[build-system]\n[project]\ndependencies = ["click>=8"]\n[dependency-groups]\ntests = ["pytest"]\n',
  "tests/test_a.py": "",
};

describe("inference", () => {
  it("builds, then tests, then lints; a lint script never replaces the tests", async () => {
    expect(await infer({ "package.json": { scripts } })).toEqual([
      "build: npm run build",
      "test: npm test",
      "lint: npm run lint",
    ]);
  });

  it.for([
    [{}, "npm install --no-package-lock"],
    [{ "package-lock.json": "{}" }, "npm ci"],
    [{ "pnpm-lock.yaml": "" }, "pnpm install --frozen-lockfile"],
    [{ "yarn.lock": "" }, "yarn install --frozen-lockfile"],
    [{ "yarn.lock": "", ".yarnrc.yml": "" }, "yarn install --immutable"],
    [{ "bun.lock": "" }, "bun install --frozen-lockfile"],
  ] as const)("installs with the manager of %j", async ([lockfiles, command]) => {
    expect((await infer({ ...withDependency, ...lockfiles }))[0]).toContain(`install: ${command}`);
  });

  it("runs a workspace's members when its root has no script", async () => {
    const files = {
      "package.json": {},
      "pnpm-workspace.yaml": "packages:\n  - libs/*\n",
      "libs/a/package.json": { scripts: { test: "x" } },
    };
    expect(await infer(files)).toEqual([
      "install: pnpm install",
      "test: pnpm --recursive --no-bail --if-present run test",
    ]);
  });

  it("takes npm's placeholder for no tests, and a BOM for nothing", async () => {
    expect(
      await infer({ "package.json": { scripts: { test: 'echo "Error: no test specified" && exit 1' } } }),
    ).toEqual([]);
    expect(await infer({ "package.json": '\uFEFF{ "scripts": { "test": "x" } }\r\n' })).toEqual([
      "test: npm test",
    ]);
  });

  it("gives Python an environment of its own", async () => {
    expect(await infer(python)).toEqual([
      "install: python3 -m venv .venv",
      `${PIP} -e . 'click>=8' pytest`,
      "test: pytest -q",
    ]);
  });

  it.for([
    '[project.dependencies]\nclick = "8"',
    "[project]\ndependencies = true\ndynamic = 1",
    '[project.dynamic]\nversion = "1"',
    "project = 1\ntool = 1\ndependency-groups = 1",
  ])("passes over the parts of the wrong shape in %j", async (text) => {
    expect((await infer({ ...python, "pyproject.toml": text })).at(-1)).toBe("test: pytest -q");
  });

  it("honours uv.lock with or without uv", async () => {
    const locked = { ...python, "uv.lock": 'name = "pytest"' };
    expect(await infer(locked, { programs: ["uv"] })).toEqual([
      "install: uv sync --frozen --group tests",
      "test: pytest -q",
    ]);
    expect(await infer(locked)).toContain("install: .venv/bin/uv sync --frozen --inexact --group tests");
  });

  it("installs nothing for Python that needs nothing", async () => {
    expect(await infer({ "calc.py": "", "test_calc.py": "" }, { programs: ["pytest"] })).toEqual([
      "test: pytest -q",
    ]);
  });

  it.for([
    [{ "go.mod": "" }, "test: go test ./..."],
    [{ "Cargo.toml": "[workspace]\n" }, "test: cargo test --workspace --no-fail-fast"],
    [{ "pom.xml": "", mvnw: "" }, "test: ./mvnw --batch-mode --quiet test"],
    [{ Makefile: "lint := 1\ntest: all\n\t./t\n" }, "test: make test"],
    [{ "server/go.mod": "", "examples/a/go.mod": "" }, "test: go test ./... (in server)"],
  ] as const)("finds the one gate of %j", async ([files, gate]) => {
    expect((await infer(files)).filter((line) => !line.startsWith("install"))).toEqual([gate]);
  });

  it("lets config replace each part", async () => {
    const settings = {
      kernel: { gates: { "./": { full: "make all" }, "api/": { quick: "go vet" } } },
      lanes: { install: "", build: "make" },
    };
    expect(await infer(withDependency, settings)).toEqual([
      "build: make",
      "test: make all",
      "test: go vet (in api)",
    ]);
  });
});
