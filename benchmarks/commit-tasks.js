// Makes one-line tasks from past commits, in the form that `bb bench swebench` reads.
// Usage: node benchmarks/commit-tasks.js COUNT CLONE... > tasks.jsonl
// Issue data sets hold only long bug reports about source files. These add short tasks, more languages, and
// tasks about tests, docs and config. The task is the commit's subject, and the answer is what it changed.
import { execFileSync } from "node:child_process";
import path from "node:path";
import { loadInternals } from "./ranker/internals.js";

const [count, ...clones] = process.argv.slice(2);
if (!Number(count) || clones.length === 0) throw new Error("usage: commit-tasks.js COUNT CLONE...");
const { languageOf, roleOf } = await loadInternals();

/** Release commits and automatic ones ask for nothing. */
const NO_TASK = /\b(?:bump|release|revert|merge|version)\b|^update \S+$|\d\.\d/i;
const MOST_FILES = 3;

/** @param {string} clone */
function* tasksOf(clone) {
  const git = (...args) =>
    execFileSync("git", ["-c", "core.quotePath=false", ...args], {
      cwd: clone,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
  const repo = path.basename(path.resolve(clone)).replace("__", "/");
  const log = git(
    "log",
    "-1500",
    "--no-merges",
    "--min-parents=1",
    "--no-renames",
    "--diff-filter=M",
    "--name-only",
    "--format=%x00%H %P%n%s",
  );
  for (const entry of log.split("\0").slice(1)) {
    const [ids, subject, ...changed] = entry.split("\n").filter(Boolean);
    const [commit, parent] = ids.split(" ");
    const text = subject.replace(/\s*\(#\d+\)/g, "");
    const saysEnough = text.split(" ").length >= 5 || /[\u3040-\u9FFF]{6}/.test(text);
    if (!saysEnough || NO_TASK.test(text) || changed.length === 0 || changed.length > MOST_FILES) continue;
    const sources = changed.filter((file) => roleOf({ path: file, language: languageOf(file) }) === "source");
    const gold = sources.length > 0 ? sources : changed;
    const rangesOf = (file) =>
      Array.from(
        git("diff", "-U0", parent, commit, "--", file).matchAll(/^@@ -(\d+)(?:,(\d+))?/gm),
        ([, first, length = 1]) => [Number(first), Number(first) + Math.max(Number(length) - 1, 0)],
      );
    yield {
      instance_id: `${repo}@${commit.slice(0, 10)}`,
      repo,
      base_commit: parent,
      problem_statement: text,
      gold_files: gold,
      gold_ranges: Object.fromEntries(gold.map((file) => [file, rangesOf(file)])),
    };
  }
}

for (const clone of clones) {
  let left = Number(count);
  for (const task of tasksOf(clone)) {
    console.log(JSON.stringify(task));
    if (--left === 0) break;
  }
}
