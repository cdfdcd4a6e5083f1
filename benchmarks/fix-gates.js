// Runs a repository's own checks before and after `bb fix --apply --force`, in a scratch copy.
// Usage: node benchmarks/fix-gates.js CLONE...    Each is named OWNER__NAME, and is one of those below.
import { execSync, spawnSync } from "node:child_process";
import path from "node:path";
import { ROOT } from "../scripts/workspace.js";
import { git, scratch, time } from "./timing.js";

const PROJECTS = {
  darkreader__darkreader: {
    install: "npm ci --ignore-scripts",
    checks: ["npm run test:unit", "npx eslint src/generators src/inject/dynamic-theme src/utils"],
  },
  vitejs__vite: {
    install: "pnpm install --frozen-lockfile --ignore-scripts",
    checks: ["rolldown -c rolldown.config.ts", "rolldown -c rolldown.dts.config.ts", "tsc -p src/node"].map(
      (check) => `cd packages/vite && npx ${check}`,
    ),
  },
  "zeromicro__go-zero": {
    install: "go -C tools/goctl mod download",
    checks: ["go -C tools/goctl vet ./api/parser/g4/ast", "go -C tools/goctl test ./api/parser/..."],
  },
};

const clones = process.argv.slice(2);
if (clones.length === 0 || !clones.every((clone) => path.basename(clone) in PROJECTS))
  throw new Error(`usage: fix-gates.js CLONE..., of ${Object.keys(PROJECTS).join(", ")}`);
const env = {
  ...process.env,
  CI: "true",
  // Our own pnpm installs, whichever the repository names.
  PATH: `${process.env.PATH}:${ROOT}/node_modules/.bin`,
  npm_config_manage_package_manager_versions: "false",
};

console.log("| Repository | Findings closed | Check | Before | After |\n| --- | ---: | --- | --- | --- |");
for (const clone of clones) {
  const name = path.basename(clone);
  const { install, checks } = PROJECTS[name];
  const cwd = path.join(scratch, `fixed-${name}`);
  git(scratch, "clone", "--quiet", "--shared", path.resolve(clone), cwd);
  execSync(install, { cwd, env, stdio: ["ignore", "ignore", "inherit"] });
  const runChecks = () =>
    checks.map((check) =>
      spawnSync(check, { cwd, env, shell: true, stdio: "ignore" }).status === 0 ? "passes" : "fails",
    );

  const before = runChecks();
  const fix = [process.execPath, path.join(ROOT, "bin/bb.js"), "fix", "--apply", "--force", "--json"];
  const { closed } = JSON.parse(time(cwd, fix).stdout);
  const after = runChecks();
  for (const [at, check] of checks.entries())
    console.log(`| ${name} | ${closed.length} | \`${check}\` | ${before[at]} | ${after[at]} |`);
}
