// Replays a real commit through `bb work --apply`, with the pinned Claude Code driven by the scripted API.
// Usage: node benchmarks/replay-commit.js CLONE COMMIT [TASK]
// The task defaults to the commit's subject. The scripted model applies the commit's own patch, so this
// measures the proof, the bill and the size of the first request, and says nothing about a model's skill.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { AGENTS } from "../e2e/support/agents.js";
import { scriptedAgent } from "../e2e/support/real-agent.js";
import { ROOT } from "../scripts/workspace.js";

const [clone, commit, words] = process.argv.slice(2);
if (!clone || !commit) throw new Error("usage: replay-commit.js CLONE COMMIT [TASK]");

const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "bb-replay-")));
const repo = path.join(home, "repo");
execFileSync("git", ["clone", "--quiet", "--no-checkout", clone, repo]);
const git = (...args) => execFileSync("git", args, { cwd: repo, encoding: "utf8" });
git("checkout", "--quiet", "--detach", `${commit}^`);
fs.writeFileSync(path.join(home, "fix.patch"), git("diff", "--binary", `${commit}^`, commit));
const task = words ?? git("log", "-1", "--format=%s", commit).trim();

// Installs need to reach their registries; the agent has no network at all.
const forInstalls = /^(?:SSL_CERT_\w+|NODE_EXTRA_CA_CERTS|PIP_CERT|\w+_PROXY|PYENV_ROOT|RUSTUP_HOME)$/i;
const bare = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => forInstalls.test(name))),
  HOME: home,
};

const lean = scriptedAgent("claude", home, [
  AGENTS.claude.shell(`git apply ${home}/fix.patch`),
  { text: "Done." },
]);
const started = performance.now();
const { stdout } = spawnSync(
  process.execPath,
  [path.join(ROOT, "bin/bb.js"), "work", task, "--apply", "--json"],
  {
    cwd: repo,
    env: { ...bare, ...lean.env, BB_KERNEL: "native" },
    stdio: ["ignore", "pipe", "inherit"],
  },
);
const seconds = Math.round((performance.now() - started) / 1000);
const { runId, lanes: [lane] = [], error } = JSON.parse(stdout);
if (error) throw new Error(error.message);

const standard = scriptedAgent("claude", home, [{ text: "Done." }]);
spawnSync("claude", ["-p", "--permission-mode", "acceptEdits", "--allowedTools", "Bash"], {
  cwd: lane.worktree,
  env: { ...bare, ...standard.env },
  input: "x",
});

const firstRequest = (agent) => agent.requests().find(({ isTurn }) => isTurn).bytes;
const brief = fs.readFileSync(path.join(repo, ".bundlebox/var/runs", runId, `${lane.id}.prompt.md`), "utf8");
const leanBytes = firstRequest(lean) - Buffer.byteLength(JSON.stringify(brief));
const summary = {
  status: lane.status,
  reason: lane.reason,
  evidence: lane.evidence.map(({ effect, subject, summary: text }) => `${effect}: ${subject}: ${text}`),
  usageEqualsApi: isDeepStrictEqual(lane.used, lean.billed()),
  firstRequest: {
    leanBytes,
    defaultBytes: firstRequest(standard),
    share: Number((leanBytes / firstRequest(standard)).toFixed(3)),
  },
  seconds,
  repo,
};
console.log(JSON.stringify(summary, null, 2));
