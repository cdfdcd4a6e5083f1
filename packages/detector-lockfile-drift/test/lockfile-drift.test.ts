import { testDetector } from "@bundlebox/testkit";
import detector from "../src/index.ts";
import relock from "../src/relock-npm.ts";
import { fixture } from "./fixtures.ts";

type Edit = [file: string, from: string, to: string];

const NODE = ["npm", "pnpm", "yarn-classic", "yarn-berry"];
const ALL = [...NODE, "cargo", "uv", "poetry", "poetry-standard"];
const APP = { private: true, dependencies: { ms: "^2" } };
const ADDED: Edit = ["packages/b/package.json", '"isarray"', '"left-pad":"^1","isarray"'];

const drift = (name: string, edit: Edit, evidence: string, more = {}) => ({
  files: fixture(name, edit),
  findings: [{ path: edit[0], line: 1, rule: "drift", severity: "medium" as const, evidence, ...more }],
});
const each = <Case>(names: string[], title: string, make: (name: string) => Case) =>
  Object.fromEntries(names.map((name) => [`${title} (${name})`, make(name)]));

testDetector(detector, {
  fixers: [relock],
  clean: {
    ...each(ALL, "what the tool wrote", (name) => fixture(name)),
    ...each(NODE, "a package outside the workspace", (name) => ({
      ...fixture(name),
      "site/package.json": APP,
    })),
    "a range that a pnpm override replaces": fixture("pnpm", ["packages/b/package.json", "^2.0.0", "^1.0.0"]),
    "a catalog entry that is not in use": fixture("pnpm", [
      "pnpm-workspace.yaml",
      "  ms:",
      "  once: ^1\n  ms:",
    ]),
    "manifests that a pnpmfile rewrites": { ...fixture("pnpm", ADDED), ".pnpmfile.cjs": "" },
    "a Cargo range that still allows the locked version": fixture("cargo", ["Cargo.toml", "1.0.5", "1.0.9"]),
    "another spelling of a Python range": fixture("uv", [
      "pyproject.toml",
      "Six >=1.10, <2",
      "six (<2.0,>=1.10.0)",
    ]),
    "Python dependencies that a backend computes": fixture("uv", [
      "libs/b/pyproject.toml",
      'dependencies = ["six"]',
      'dynamic = ["dependencies"]',
    ]),
    "a change that Poetry does not hash": fixture("poetry", [
      "pyproject.toml",
      "package-mode",
      'name = "a"\npackage-mode',
    ]),
    "spaces at the end of a line": fixture("yarn-classic", ["yarn.lock", "wrappy@1:", "wrappy@1:  "]),
    "a library with no lockfile": { "package.json": { name: "a", dependencies: { ms: "^2" } } },
    "an application that turns its lockfile off": { "package.json": APP, ".npmrc": "package-lock=false\n" },
    "an application that ignores its lockfile": { "package.json": APP, ".gitignore": "# locks\nyarn.lock\n" },
    "an application locked by Bun": { "package.json": APP, "bun.lock": "{}" },
    "a broken fixture": { "test/a/package.json": APP, "test/a/package-lock.json": "{" },
  },
  flagged: {
    ...each(NODE, "a member's new dependency", (name) => ({
      ...drift(name, ADDED, "left-pad is not locked"),
      says: name === "npm" ? /^run npm install --package-lock-only --ignore-scripts/ : /^$/,
    })),
    ...each(NODE, "a range past the locked version", (name) =>
      drift(
        name,
        ["package.json", "^7.0.0", "^8.0.0"],
        `semver asks for ^8.0.0 but is locked as ${name === "npm" ? "7.8.6" : "^7.0.0"}`,
      ),
    ),
    ...each(NODE, "a removed dependency", (name) =>
      drift(name, ["package.json", '"semver":"^7.0.0",', ""], "semver is locked but no longer declared", {
        severity: name === "npm" || name === "yarn-classic" ? "low" : "medium",
      }),
    ),
    ...each(NODE, "a new member", (name) => ({
      files: { ...fixture(name), "packages/c/package.json": { name: "c", dependencies: { once: "1" } } },
      findings: [{ path: "packages/c/package.json", line: name === "yarn-classic" ? 4 : 1 }],
    })),
    "a range that npm would only rewrite, as low": drift(
      "npm",
      ["package.json", "^7.0.0", "^7.1.0"],
      "semver asks for ^7.1.0 but is locked as ^7.0.0",
      { severity: "low" },
    ),
    "npm's first format": {
      files: {
        "package.json": APP,
        "package-lock.json": {
          lockfileVersion: 1,
          dependencies: { ms: { version: "1.0.0" }, once: { version: "1.0.0" } },
        },
      },
      findings: [{ path: "package.json", line: 4, evidence: "ms asks for ^2 but is locked as 1.0.0" }],
    },
    "pnpm's fifth format": {
      files: {
        "package.json": APP,
        "pnpm-lock.yaml": "lockfileVersion: 5.4\nspecifiers:\n  ms: ^1\ndependencies:\n  ms: 1.0.0\n",
      },
      findings: [{ path: "package.json", line: 4, evidence: "ms asks for ^2 but is locked as ^1" }],
    },
    "a lockfile too large to index": {
      ...drift("pnpm", ADDED, "left-pad is not locked"),
      files: fixture("pnpm", ADDED, ["pnpm-lock.yaml", "settings:", `# ${"-".repeat(1 << 20)}\nsettings:`]),
    },
    "a move between pnpm's lists": drift(
      "pnpm",
      ["packages/b/package.json", "dependencies", "devDependencies"],
      "isarray is in devDependencies but locked in dependencies",
    ),
    "a changed catalog": drift(
      "pnpm",
      ["pnpm-workspace.yaml", "^2.1.0", "^2.1.1"],
      "ms asks for ^2.1.1 but is locked as ^2.1.0",
      { line: 4 },
    ),
    "a changed override": drift(
      "pnpm",
      ["package.json", "2.0.5", "2.0.4"],
      "the override of isarray asks for 2.0.4 but is locked as 2.0.5",
    ),
    "a new crate": drift("cargo", ["a/Cargo.toml", "old =", 'log = "0.4"\nold ='], "log is not locked", {
      line: 8,
    }),
    "a removed crate": drift(
      "cargo",
      ["a/Cargo.toml", 'b = { path = "../b" }', ""],
      "b is locked but no longer declared",
    ),
    "an inherited range": drift(
      "cargo",
      ["Cargo.toml", "1.0.5", "2"],
      "itoa asks for 2 but is locked as 1.0.19",
      { path: "a/Cargo.toml", line: 7 },
    ),
    "a crate's own version": drift(
      "cargo",
      ["b/Cargo.toml", "0.1.0", "0.1.1"],
      "the version is 0.1.1 but is locked as 0.1.0",
      { line: 3 },
    ),
    "a uv member's range": drift(
      "uv",
      ["libs/b/pyproject.toml", '"six"', '"six>=1"'],
      "six asks for >=1 but is locked as any version",
      { line: 4 },
    ),
    "a uv group's new entry": drift(
      "uv",
      ["pyproject.toml", '"zipp"', '"zipp", "tomli"'],
      "tomli is not locked",
      { line: 12 },
    ),
    "a dropped extra": drift(
      "uv",
      ["pyproject.toml", "idna[all]", "idna"],
      "idna asks for ==3.* but is locked as [all]==3.*",
      { line: 5 },
    ),
    "a Poetry range": drift(
      "poetry",
      ["pyproject.toml", "^1.10", "^1.11"],
      "its dependencies have changed since the content-hash was taken",
    ),
    "a group that Poetry hashes": drift(
      "poetry-standard",
      ["pyproject.toml", '"mccabe"', '"zipp"'],
      "its dependencies have changed since the content-hash was taken",
    ),
    ...each(["package-lock.json", "pnpm-lock.yaml", "yarn.lock"], "a lockfile with a conflict", (name) => ({
      files: { "package.json": APP, [name]: "<<<<<<< HEAD\na: [\n=======\nb\n>>>>>>> topic\n" },
      findings: [{ path: name, line: 1, title: `${name} does not parse: it holds a merge conflict` }],
    })),
    "a lockfile that was cut short": {
      files: { ...fixture("cargo"), "Cargo.lock": '[[package]]\nname = "a' },
      findings: [{ path: "Cargo.lock", line: 1, rule: "unreadable" }],
    },
    "a manifest that does not parse": {
      files: fixture("npm", ["package.json", "true,", "true,,"]),
      findings: [{ path: "package.json", line: 1, rule: "unreadable" }],
    },
    "applications with no lockfile": {
      files: {
        "web/package.json": APP,
        "Cargo.toml": '[package]\nname = "a"\n[dependencies]\nlog = "0.4"\n',
        "src/main.rs": "fn main() {}\n",
        "pyproject.toml": '[tool.poetry]\npackage-mode = false\ndependencies = { six = "*" }\n',
      },
      findings: ["web/package.json", "Cargo.toml", "pyproject.toml"].map((path) => ({
        path,
        line: 1,
        rule: "unlocked",
        severity: "low",
      })),
    },
  },
});
