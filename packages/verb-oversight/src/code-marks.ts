import type { Capture, Declaration, SourceFile } from "@bundlebox/core";
import { identifiersOf, type Mark, wordsOf } from "./marks.ts";
import { holds, type Syntax } from "./syntax.ts";

/** Naming the type of an error that is expected is a reason to drop it, so only handlers of everything count. */
const EMPTY_CATCH_ALL = [
  /^(?:catch\s*(?:\(\s*(?!_|ignored?\b)(?:\w+(?:\s*:\s*\w+)?|\.\.\.|(?:final )?\\?(?:Exception|Throwable)(?: \$?(?!ignored?\b)\w+)?)\s*\))?|(?:\(\w*\)|\w+)\s*=>|)\s*\{\s*\}$/,
  /^except(?:\s+(?:Base)?Exception(?:\s+as\s+\w+)?)?\s*:\s*(?:pass|\.\.\.)$/,
  /^rescue(?:\s+(?:StandardError|Exception))?(?:\s*=>\s*\w+)?(?:\s+nil)?$/,
];

/** Units of time, size and angle, and round factors, which explain themselves. */
const PLAIN_NUMBERS = new Set([
  11, 12, 23, 24, 31, 59, 60, 100, 127, 180, 255, 360, 365, 1000, 3600, 86_400, 1e6, 1e9,
]);

const TWIN_WORDS = new Set([
  "new",
  "old",
  "v",
  "fixed",
  "improved",
  "enhanced",
  "final",
  "backup",
  "updated",
  "copy",
]);

/** After one of these verbs alone, such a word is what the verb acts on, as in `create_new`. */
const TAKES_AN_OBJECT = /^(?:create|make|open|add|insert|is|get|set|with|keep|delete|remove)$/;
/** Short bodies look alike by chance. */
const LEAST_SHARED_NAMES = 10;

export function codeMarks(file: SourceFile, syntax: Syntax, code: string[]): Mark[] {
  const commented = new Set(syntax.comment.map(({ endLine }) => endLine));
  const isExplained = ({ line, endLine }: Capture): boolean =>
    commented.has(line - 1) || commented.has(line) || commented.has(endLine);

  const swallowed = syntax.handler.filter(
    (handler) =>
      EMPTY_CATCH_ALL.some((pattern) => pattern.test(handler.text.trim())) &&
      !isExplained(handler) &&
      !syntax.attempt.some(({ end }) => end === handler.end),
  );
  const magic = syntax.number.filter(
    (number) =>
      isMagic(number.text, code[number.line - 1] ?? "") &&
      !isExplained(number) &&
      syntax.function.some((each) => holds(each, number)),
  );
  return [
    ...swallowed.map(({ line }): Mark => ({ kind: "swallowed-error", line })),
    ...[...new Set(magic.map(({ line }) => line))].map((line): Mark => ({ kind: "magic-number", line })),
    ...twinsIn(file, code).map(({ nameLine }): Mark => ({ kind: "twin", line: nameLine })),
  ];
}

function isMagic(literal: string, line: string): boolean {
  const value = Number(literal.replaceAll("_", ""));
  const isStatus = value >= 100 && value < 600 && /status|code/i.test(line);
  const isNamedHere =
    line.endsWith(`|| ${literal}`) ||
    line.endsWith(`?? ${literal}`) ||
    /^(?:const |static |final )*[A-Z][A-Z\d_]+\b[^=]*=/.test(line);
  const isPlain =
    /^0[box]/i.test(literal) ||
    PLAIN_NUMBERS.has(value) ||
    Number.isInteger(Math.log2(value)) ||
    isStatus ||
    isNamedHere;
  return !isPlain && (Number.isInteger(value) ? value > 10 : value > 0);
}

/** `parseNew` beside `parse`, with much the same body and no call of one from the other. */
function twinsIn(file: SourceFile, code: string[]): Declaration[] {
  const declarations = file
    .outline()
    .declarations.filter(({ kind }) => /^(?:function|method|class)$/.test(kind));
  const byName = new Map(declarations.map((each) => [each.name, each]));
  const byWords = new Map(declarations.map((each) => [wordsOf(each.name).join(), each]));
  const bodyOf = ({ nameLine, endLine }: Declaration): Set<string> =>
    new Set(identifiersOf(code.slice(nameLine, endLine).join("\n")));

  return declarations.filter((twin) => {
    const words = wordsOf(twin.name);
    const [head = "", tail = ""] = [words[0], words.at(-1)];
    const original =
      (/\D2$/.test(twin.name) && byName.get(twin.name.replace(/_?2$/, ""))) ||
      (TWIN_WORDS.has(tail) && byWords.get(words.slice(0, -1).join())) ||
      (/^(?:improved|enhanced|old)$/.test(head) && byWords.get(words.slice(1).join()));
    if (!original || original.kind !== twin.kind || TAKES_AN_OBJECT.test(original.name.toLowerCase()))
      return false;
    const [mine, theirs] = [bodyOf(twin), bodyOf(original)];
    if (mine.has(original.name) || theirs.has(twin.name)) return false;
    const shared = [...mine].filter((name) => theirs.has(name)).length;
    // A number may be the version of something outside, which rightly has code of its own.
    const leastShare = /\d$/.test(twin.name) ? 0.9 : 0.6;
    return shared >= LEAST_SHARED_NAMES && shared >= Math.max(mine.size, theirs.size) * leastShare;
  });
}
