import { posix } from "node:path";
import type { Clone, Detector, ProjectView, Region } from "@bundlebox/core";
import { codeLinesOf, isOwnCode } from "@bundlebox/lib-detect";
import { count } from "@bundlebox/lib-text";

/** Lengths count only lines that hold a word. */
const LEAST_BLOCK = 8;
const LEAST_IN_A_PAIR = 10;
const WORTH_A_RUN = 30;
const LEAST_STATEMENTS = 3;
const VERBATIM_SHARE = 0.65;
const MANIFESTS = ["package.json", "Cargo.toml", "go.mod", "pyproject.toml", "setup.py", "pom.xml"];

/** Translations repeat each other by design. */
const LOCALE = /(?:^|\/)(?:locales?|i18n|l10n|translations?)\//i;
const IMPORT = /^(?:import|from|(?:pub(?:\(\w+\))? )?use|using|#include|export .* from)\b|\brequire\(/;
/** Data, parameters and fields end in a comma or do none of this. */
const STATEMENT =
  /^(?:\} ?)?(?:if|else|elif|for|while|return|raise|throw|try|except|catch|with|match|switch|case|yield|await|let|const|var)\b|^\.\w+\(| =>(?: \{)?$|^[^,]*[^,=!<>]=[^=>].*(?<!,)$|^[\w$.:]+!?\(.*\);?$/;

export default {
  severity: "low",
  precision: "exact",
  messages: { other: "{{lines}} repeat {{original}}", same: "{{lines}} repeat earlier ones in this file" },
  fixHint:
    "Keep one copy that both places call. They match but for comments and strings, so pass in the strings that differ.",
  fixedByDeleting: true,
  textOnly: true,

  async checkProject({ project, report }) {
    const paths = project.files
      .filter((file) => isOwnCode(file) && !LOCALE.test(file.path))
      .map(({ path }) => path);
    const pairs = new Map<string, Clone[]>();
    const code = new Map<string, string[]>();
    for (const clone of await project.clones(paths, LEAST_BLOCK)) {
      const [original, copy] = [
        await linesAt(project, clone.original, code),
        await linesAt(project, clone.copy, code),
      ];
      if (original.length < LEAST_BLOCK || !isLogic(copy) || !isMostlyVerbatim(copy, original)) continue;
      const key = `${clone.copy.path}\0${clone.original.path}`;
      pairs.set(key, [...(pairs.get(key) ?? []), { ...clone, length: Math.min(clone.length, copy.length) }]);
    }

    for (const clones of pairs.values()) {
      const length = clones.reduce((sum, clone) => sum + clone.length, 0);
      const [longest, ...rest] = clones.toSorted((a, b) => b.length - a.length);
      if (!longest || length < LEAST_IN_A_PAIR) continue;
      const { copy, original } = longest;
      report({
        messageId: copy.path === original.path ? "same" : "other",
        data: { lines: count(length, "line"), original: original.path },
        path: copy.path,
        line: copy.startLine,
        endLine: copy.endLine,
        related: [original, ...rest.flatMap((clone) => [clone.copy, clone.original])],
        key: original.path,
        evidence: [longest, ...rest]
          .map((clone) => `${spelled(clone.copy)} repeats ${spelled(clone.original)}`)
          .join("\n"),
        severity:
          longest.length >= WORTH_A_RUN && packageOf(project, copy.path) === packageOf(project, original.path)
            ? "medium"
            : "low",
      });
    }
  },
} satisfies Detector;

async function linesAt(
  project: ProjectView,
  { path, startLine, endLine }: Region,
  known: Map<string, string[]>,
): Promise<string[]> {
  if (!known.has(path)) {
    const file = await project.read(path);
    known.set(path, file ? codeLinesOf(file) : []);
  }
  return (known.get(path) ?? [])
    .slice(startLine - 1, endLine)
    .filter((line) => /\w/.test(line) && !IMPORT.test(line));
}

/** Tables, import lists and long signatures match each other too, and nobody can share them. */
function isLogic(lines: string[]): boolean {
  const shapes = new Set(lines.map((line) => line.replaceAll(/(["'`]).*?\1|\d+/g, "")));
  const statements = [...shapes].filter((line) => STATEMENT.test(line)).length;
  return (
    lines.length >= LEAST_BLOCK &&
    shapes.size * 4 >= lines.length &&
    statements >= LEAST_STATEMENTS &&
    statements * 7 >= shapes.size
  );
}

/** Blocks that differ in most of their strings share only a shape. */
function isMostlyVerbatim(copy: string[], original: string[]): boolean {
  const known = new Set(original.map(withoutSpacing));
  return copy.filter((line) => known.has(withoutSpacing(line))).length >= copy.length * VERBATIM_SHARE;
}

function withoutSpacing(line: string): string {
  return line.replaceAll(/\s+(?:\/\/|#) .*|\s/g, "");
}

/** Code in two packages can be shared only by making one depend on the other, which is for a person to decide. */
function packageOf(project: ProjectView, path: string): string {
  const folder = posix.dirname(path);
  return folder === "." || MANIFESTS.some((name) => project.exists(`${folder}/${name}`))
    ? folder
    : packageOf(project, folder);
}

function spelled({ path, startLine, endLine }: Region): string {
  return `${path}:${startLine}-${endLine}`;
}
