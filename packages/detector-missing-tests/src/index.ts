import type { Detector, ProjectView } from "@bundlebox/core";
import { isOwnCode, loadingOf } from "@bundlebox/lib-detect";
import { tryGit } from "@bundlebox/lib-git";
import { count, listSome } from "@bundlebox/lib-text";
import { type Fact, reachOf } from "./reach.ts";

const RECENT_COMMITS = 30;
const INLINE_TEST =
  /#\[(?:cfg\((?:all\()?test|(?:\w+::)?test\b)|^\s*\/\/[/!] ```|^\s*>>> |import\.meta\.vitest/m;
const DRIVER =
  /child_process|\bexeca\b|\bsubprocess\b|playwright|puppeteer|\bcy\.|selenium|webdriver|\bexec\.Command\b|\bCommand::|\brunpy\b|\bclient\.(?:get|post)\(|\bfetch\(/;

export default {
  severity: "low",
  precision: "heuristic",
  needsEveryFile: true,
  kind: "write",
  messages: { untested: "Changed lately, and no test reaches it", none: "The project has no tests" },
  fixHint: "Add a test that calls it and asserts on the result.",

  collect(file) {
    const found =
      file.role === "test"
        ? DRIVER.test(file.text) && { drivesProgram: true }
        : file.language && INLINE_TEST.test(file.text) && { testsItself: true };
    return found ? { ...loadingOf(file), ...found } : loadingOf(file);
  },

  async checkProject({ project, report }, facts) {
    const changed = (await changedLately(project)).flatMap((path) => {
      const file = project.file(path);
      const functions =
        file && isOwnCode(file)
          ? project.outline(path)?.declarations.filter(({ kind }) => kind === "function" || kind === "method")
          : [];
      return functions?.[0]
        ? { path, line: functions[0].nameLine, names: functions.map(({ name }) => name) }
        : [];
    });
    const [first] = changed;
    if (!first) return;
    if (
      !project.files.some(({ role }) => role === "test") &&
      ![...facts.values()].some(({ testsItself }) => testsItself)
    ) {
      const evidence = `${count(changed.length, "source file")} changed lately: ${listSome(changed.map(({ path }) => path))}`;
      return report({ messageId: "none", path: first.path, line: first.line, key: "", evidence });
    }
    const isReached = await reachOf(project, facts);
    for (const { path, line, names } of changed)
      if (!(await isReached(path)))
        report({ messageId: "untested", path, line, key: "", evidence: `It declares ${listSome(names)}.` });
  },
} satisfies Detector<Fact>;

/** What the last commits changed, and the files that are not committed yet. */
async function changedLately(project: ProjectView): Promise<string[]> {
  const log = [
    "log",
    "-z",
    `--max-count=${RECENT_COMMITS}`,
    "--no-merges",
    "--no-renames",
    "--name-only",
    "--format=",
  ];
  const [history, tracked] = await Promise.all([
    tryGit(project, [...log, project.commit ?? "HEAD", "--"]),
    tryGit(project, ["ls-tree", "-r", "-z", "--name-only", project.commit ?? "HEAD"]),
  ]);
  const committed = new Set(tracked.stdout.toString().split("\0"));
  return [
    ...new Set([
      ...history.stdout.toString().split("\0"),
      ...project.paths.filter((path) => !committed.has(path)),
    ]),
  ].toSorted();
}
