// Times the installed hook command, as whole processes in a bare environment, in turns with `node -e 0`.
// Usage: node benchmarks/hook-speed.js DJANGO_CLONE [RUNS]
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../scripts/workspace.js";

const [clone, runs = "21"] = process.argv.slice(2);
if (!clone) throw new Error("usage: hook-speed.js DJANGO_CLONE [RUNS]");
const TASK = "QuerySet.union() with values_list() and order_by() raises an error about the ORDER BY term";
const FILE = "django/forms/formsets.py";
const HISTORY = 100_000;

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "bb-hooks-")));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));
const repo = path.join(scratch, "repo");
const env = { PATH: process.env.PATH, HOME: scratch };
execFileSync("git", ["clone", "--quiet", "--shared", path.resolve(clone), repo], { env });
// The index does not trust the stamp of a file that is younger than this.
await sleep(2100);

/** @type {(argv: string[], input?: string) => { ms: number, stdout: string }} */
function time(argv, input = "") {
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, argv, { cwd: repo, env, input, encoding: "utf8" });
  return { ms: performance.now() - start, stdout };
}

time([path.join(ROOT, "bin/bb.js"), "wire", "--agents", "claude", "--apply"]);
const settings = JSON.parse(fs.readFileSync(path.join(repo, ".claude/settings.local.json"), "utf8"));
const installed = settings.hooks.PreToolUse[0].hooks[0].command.split(" ").slice(1);
/** @type {(name: string, fields?: object) => { ms: number, stdout: string }} */
const send = (name, fields) =>
  time(installed, JSON.stringify({ session_id: "s", cwd: repo, hook_event_name: name, ...fields }));

const read = { tool_name: "Read", tool_input: { file_path: path.join(repo, FILE) } };
const readResult = {
  ...read,
  tool_response: { file: { content: fs.readFileSync(path.join(repo, FILE), "utf8") } },
};
/** @type {[title: string, expected: string, event: string, fields: object][]} */
const CASES = [
  [
    "A read that passes",
    "",
    "PreToolUse",
    { tool_name: "Read", tool_input: { file_path: "django/shortcuts.py" } },
  ],
  ["A repeated read, answered", "already in", "PreToolUse", read],
  [
    "A search for a declaration, answered",
    "def slugify",
    "PreToolUse",
    { tool_name: "Bash", tool_input: { command: "rg 'def slugify'" } },
  ],
  ["Noting a read's result", "", "PostToolUse", readResult],
  ["A prompt, given its map", "django/db/models/", "UserPromptSubmit", { prompt: TASK }],
];

send("SessionStart");
send("UserPromptSubmit", { prompt: TASK, session_id: "warm-up" });
send("PostToolUse", readResult);
const sessions = path.join(repo, ".bundlebox/var/sessions");
const [memory = ""] = fs
  .readdirSync(sessions)
  .map((name) => path.join(sessions, name))
  .filter((file) => fs.readFileSync(file, "utf8").includes('"held"'));
const notes = fs.readFileSync(memory, "utf8");

/** @type {(values: number[]) => number} */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @type {(earlier: string) => string[]} */
function measure(earlier) {
  fs.writeFileSync(memory, earlier + notes);
  const { size } = fs.statSync(memory);
  return CASES.map(([title, expected, event, fields]) => {
    const rounds = Array.from({ length: Number(runs) }, () => {
      // Each round starts from the same session, or the second would count as insisting.
      fs.truncateSync(memory, size);
      const { ms, stdout } = send(event, fields);
      if (expected ? !stdout.includes(expected) : stdout)
        throw new Error(`${title}: the hook answered "${stdout}"`);
      return [ms, time(["-e", "0"]).ms];
    });
    const [ours, bare] = [0, 1].map((at) => median(rounds.map((round) => round[at])));
    return `${ours.toFixed(0)} / ${bare.toFixed(0)} ms, ${(ours / bare).toFixed(2)}×`;
  });
}

const fresh = measure("");
const { createBundlebox } = await import("@bundlebox/core");
const host = await createBundlebox({ cwd: repo, env });
host.ledger.append(
  "history",
  "finding.resolved",
  Array.from({ length: HISTORY }, (_, id) => ({ root: repo, id: String(id) })),
);
host.close();
const long = measure(`${JSON.stringify({ at: Date.now(), type: "output", length: 200 })}\n`.repeat(HISTORY));

console.log(`Node ${process.version}; load ${os.loadavg()[0].toFixed(1)}\n`);
console.log("| Event | New session | After 100,000 calls and ledger entries |\n|---|--:|--:|");
for (const [at, [title]] of CASES.entries()) console.log(`| ${title} | ${fresh[at]} | ${long[at]} |`);
