import { languageOf } from "@bundlebox/kernel";
import { diffBetween, gitList, type Repo } from "@bundlebox/lib-git";
import { maskSecrets } from "@bundlebox/lib-secrets";
import type { Range } from "../swebench/dataset.ts";
import { rangesOf } from "../swebench/patch.ts";
import type { Task } from "./suite.ts";

const COMMITS_SEARCHED = 3000;
const MOST_FILES = 3;
const MOST_LINES = 80;
const FEWEST_WORDS = 4;

const FIX = /\b(?:fix(?:e[sd])?|bug|regression|crash(?:es)?)\b|修复|修正/i;
/** Such commits change code without saying anything that could locate it. */
const CHORE =
  /^(?:docs?|ci|chore|build|tests?|style|revert|merge|bump)\b|\b(?:typos?|pre-commit|lint(?:er|ing)?|clippy|formatting|spelling|docstrings?)\b/i;
const TRAILER = /^[\w-]+-(?:by|id):.*$/gim;

/** The newest small fixes to source files, each as the task that its message describes. */
export async function pastFixes(repo: Repo, wanted: number): Promise<Task[]> {
  const log = await gitList(repo, [
    "log",
    "-z",
    "--no-merges",
    `-${COMMITS_SEARCHED}`,
    "--format=%H %P%n%B",
    "HEAD",
  ]);
  const tasks: Task[] = [];
  for (const entry of log) {
    if (tasks.length === wanted) break;
    const [ids = "", subject = "", ...body] = entry.split("\n");
    const [commit = "", parent] = ids.split(" ");
    const words = [...new Intl.Segmenter("en", { granularity: "word" }).segment(subject)].filter(
      ({ isWordLike }) => isWordLike,
    );
    if (!parent || !FIX.test(subject) || CHORE.test(subject) || words.length < FEWEST_WORDS) continue;

    // A fix that was backported is in the history twice.
    if (tasks.some(({ task }) => task.split("\n", 1)[0] === subject)) continue;
    const changed = Object.entries(rangesOf(await diffBetween(repo, parent, commit, ["--unified=0"])));
    const source = changed.filter(([path, lines]) => languageOf(path) && lines.length > 0);
    if (
      source.length === 0 ||
      source.length > MOST_FILES ||
      source.flatMap(([, lines]) => lines).length > MOST_LINES
    )
      continue;
    tasks.push({
      id: commit.slice(0, 10),
      task: maskSecrets([subject, ...body].join("\n").replaceAll(TRAILER, "").trim()),
      commit: parent,
      files: Object.fromEntries(source.map(([path, lines]) => [path, joined(lines)])),
    });
  }
  return tasks;
}

function joined(ranges: Range[]): Range[] {
  const result: Range[] = [];
  for (const [first, last] of ranges) {
    const previous = result.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else result.push([first, last]);
  }
  return result;
}
