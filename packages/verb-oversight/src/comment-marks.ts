import type { Capture, SourceFile } from "@bundlebox/core";
import type { Kernel } from "@bundlebox/kernel";
import { identifiersOf, type Mark, wordsOf } from "./marks.ts";
import { holds, isCode, type Syntax } from "./syntax.ts";

/** Comments on consecutive lines of their own, or one comment that follows code. */
interface Remark {
  first: Capture;
  /** Without their comment markers. */
  lines: string[];
  followsCode: boolean;
}

const DEFERRAL =
  /^\s*@?(?:TODO|FIXME|XXX|HACK)\b|\b[Ii]n (?:a )?(?:real|production) (?:app|application|implementation|system),? (?:you|we|this)\b|\b(?:[Pp]laceholder|[Ss]implified|[Mm]ock|[Ss]tub) (?:implementation|logic)\b|\b[Ff]or now,? (?:we(?:'ll)? )?(?:just|simply)\b|\brest of the (?:code|function|implementation) (?:remains|stays|goes)\b/m;
const TICKET = /#\d|https?:\/\/|\b[A-Z]{2,}-\d/;

/** A `type: ignore[code]` is left out: it is as narrow as a cast, and is how typed Python writes one. */
const SUPPRESSION =
  /^\s*(?:(?:es|ox)lint-disable(?:-next-line|-line)?(?:\s+[\w@/-]+(?:\s*,\s*[\w@/-]+)*)?|@ts-(?:ignore|nocheck|expect-error)|(?:type|pyright): ?ignore(?!\[)|noqa(?::[\sA-Z\d,]+\b)?|(?:pylint: ?disable=|rubocop:disable |nolint:)[\w/-]+(?:\s*,\s*[\w/-]+)*|nolint|nosec|NOLINT\w*(?:\(.*?\))?|NOSONAR)(?<reason>.*)/is;
const SUPPRESSING_ATTRIBUTE = /^(?:#!?\[allow\(|@SuppressWarnings\b)(?![^]*\breason\s*=)/;

const FILLER = new Set(
  "a an the to of for and in on with from into it its this that we now then all each new our up out by as is are has if".split(
    " ",
  ),
);
/** Verbs that say nothing which the code's own form does not. */
const PLAIN_VERBS = new Set(
  "get set create make call check return loop iterate over through initialize initialise define declare increment decrement add store assign calculate compute update build".split(
    " ",
  ),
);

const STATEMENT = /[\w\])]\(|\s[:+|-]?=\s|^\s*(?:return|import|from|use|throw|raise)\b/m;
const WHOLE_STATEMENT = /;\s*$|^\s*(?:(?:from \S+ )?import \S+\s*$|import .* from ["']|print\(|console\.)/;
const STAND_IN = /\b(?:foo|bar|baz|xxx)\b|\.\.\.(?!\w)/i;

export async function commentMarks(
  file: SourceFile,
  syntax: Syntax,
  code: string[],
  kernel: Kernel,
): Promise<Mark[]> {
  const remarks = remarksOf(syntax.comment, code);
  const prose = new Set<number>();
  const names = new Set(identifiersOf(code.join("\n")));
  const marks: Mark[] = [];

  for (const remark of remarks) {
    const { first, lines } = remark;
    const text = lines.join("\n");
    const suppression = SUPPRESSION.exec(text);
    if (suppression) {
      const isExplained = /\p{L}{3}/u.test(suppression.groups?.reason ?? "") || prose.has(first.line - 1);
      // Re-exports and optional imports have to be silenced, and the reason is plain.
      const isOnImport = /^(?:from|import)\s/.test(code[first.line - 1] ?? "");
      if (!isExplained && !isOnImport) marks.push({ kind: "suppression", line: first.line });
      continue;
    }
    if (DEFERRAL.test(text)) {
      const at = lines.findIndex((line) => DEFERRAL.test(line));
      if (!TICKET.test(text)) marks.push({ kind: "deferral", line: first.line + Math.max(0, at) });
    } else if (await isCommentedCode(remark, file, names, kernel)) {
      for (const [at, line] of lines.entries())
        if (isCode(line)) marks.push({ kind: "commented-code", line: first.line + at });
      continue;
    } else if (isNarration(remark, code) && syntax.function.some((each) => holds(each, first))) {
      marks.push({ kind: "narration", line: first.line });
    }
    if (!remark.followsCode && !/^\/\/[/!]/.test(first.text)) prose.add(first.line + lines.length - 1);
  }

  const trailed = new Set(remarks.map(({ first }) => first.line));
  for (const { text, line } of syntax.attribute) {
    if (SUPPRESSING_ATTRIBUTE.test(text) && !prose.has(line - 1) && !trailed.has(line))
      marks.push({ kind: "suppression", line });
  }
  return marks;
}

function remarksOf(comments: Capture[], code: string[]): Remark[] {
  const remarks: Remark[] = [];
  for (const comment of comments) {
    const lines = comment.text
      .trimEnd()
      .replace(/^(?:\/\/[/!]?|\/\*+|#+) ?/, "")
      .replace(/\*\/$/, "")
      .split(/\r?\n/);
    const followsCode = Boolean(code[comment.line - 1]);
    const last = remarks.at(-1);
    const continues = last && !last.followsCode && last.first.line + last.lines.length === comment.line;
    if (continues && !followsCode && !SUPPRESSION.test(lines[0] ?? "")) last.lines.push(...lines);
    else remarks.push({ first: comment, lines, followsCode });
  }
  return remarks;
}

/** Every word that carries meaning is already in the next line. */
function isNarration({ first, lines, followsCode }: Remark, code: string[]): boolean {
  const [text = ""] = lines;
  if (followsCode || lines.length > 1 || !/^[\p{L} ]+\.?\s*$/u.test(text)) return false;
  const words = wordsOf(text).filter((word) => !FILLER.has(word));
  const said = words.filter((word) => !PLAIN_VERBS.has(word));
  const next = code[first.line] ?? "";
  // Above one branch of several, a comment is a label.
  if (/^\W*(?:if|elif|else|case)\b/.test(next) && !/^check\b/i.test(text)) return false;
  const shown = new Set(wordsOf(next).map(singular));
  return words.length >= 2 && said.length > 0 && said.every((word) => shown.has(singular(word)));
}

function singular(word: string): string {
  return word.replace(/(?<=..)s$/, "");
}

/** It parses, and it speaks of this file's own names, as an example of input or of usage does not. */
async function isCommentedCode(
  remark: Remark,
  file: SourceFile,
  names: Set<string>,
  kernel: Kernel,
): Promise<boolean> {
  const { first, lines, followsCode } = remark;
  const text = lines.join("\n");
  if (followsCode || /^\/(?:\/[/!]|\*[*!])/.test(first.text) || !STATEMENT.test(text) || STAND_IN.test(text))
    return false;
  // One line with no end to it is as often a label for the branch or the call below.
  const statements = lines.filter((line) => /^\s*[^\s#/]/.test(line));
  if (statements.length < 2 && !WHOLE_STATEMENT.test(text)) return false;
  const used = [...new Set(identifiersOf(text.replaceAll(/(["'`]).*?\1/g, "")))].filter(
    ({ length }) => length > 2,
  );
  const known = used.filter((name) => names.has(name));
  // What an import brought in has gone with it.
  const isImport =
    /^(?:import|from) /.test(text) && file.lines[first.line - 1]?.trimEnd() === first.text.trimEnd();
  if (!isImport && (known.length < 2 || known.length < used.length * 0.6)) return false;

  const margin = Math.min(...lines.filter(isCode).map((line) => line.search(/\S/)));
  const body = lines.map((line) => line.replace(/^\s*/, (space) => space.slice(margin))).join("\n");
  for (const source of framingsOf(body, file.language)) {
    const faults = await kernel.query(source, file.language ?? "", "(ERROR) @fault (MISSING) @fault");
    if (faults.length === 0) return true;
  }
  return false;
}

/** The text alone, and inside whatever its language needs around statements or members. */
function framingsOf(body: string, language: string | undefined): string[] {
  if (language === "go") return [`${body}\n`, `func f() {\n${body}\n}\n`];
  if (language === "php") return [`<?php ${body}`, `<?php class C {\n${body}\n}`];
  if (language === "python" || language === "ruby") return [`${body}\n`];
  return [body, language === "rust" ? `fn f() {\n${body}\n}` : `class C {\n${body}\n}`];
}
