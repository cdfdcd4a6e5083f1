import { LINE_END, proseOf } from "./prose.ts";
import { RULES } from "./rules.ts";

export interface Hit {
  rule: string;
  line: number;
  text: string;
  fixable: boolean;
}

interface Match {
  rule: string;
  start: number;
  end: number;
  replacement: string | undefined;
}

const NEARBY = 20;
const MOST_PASSES = 5;

function matchesIn(text: string): Match[] {
  const prose = proseOf(text);
  const matches = RULES.flatMap(({ id, pattern, rewrite }) =>
    [...prose.matchAll(pattern)].map(({ 0: match, index: start }) => {
      const end = start + match.length;
      const replacement = rewrite?.(
        match,
        prose.slice(Math.max(0, start - NEARBY), start),
        prose.slice(end, end + NEARBY),
      );
      return { rule: id, start, end, replacement };
    }),
  );
  return matches.toSorted((a, b) => a.start - b.start);
}

export function findSlop(text: string): Hit[] {
  let [line, counted] = [1, 0];
  return matchesIn(text).map(({ rule, start, end, replacement }) => {
    line += text.slice(counted, start).split(LINE_END).length - 1;
    counted = start;
    return {
      rule,
      line,
      text: text.slice(start, end).replaceAll(/\s+/g, " ").trim(),
      fixable: replacement !== undefined,
    };
  });
}

/** One removal can uncover another, as when an opener follows a compliment. */
export function withoutSlop(text: string, passes = MOST_PASSES): string {
  const settled: string[] = [];
  let [head, reached, owesCapital] = ["", 0, false];
  const add = (part: string): void => {
    // A name such as iPhone or os.path keeps its case.
    head += owesCapital
      ? part.replace(/^[a-z](?=[a-z'’-]*(?:[\s,:;!?]|\.?$|\.\s))/, (letter) => letter.toUpperCase())
      : part;
    owesCapital &&= part === "";
  };
  for (const { start, end, replacement } of matchesIn(text)) {
    if (replacement === undefined || start < reached) continue;
    add(text.slice(reached, start));
    // Only the end of the result is looked at again, which keeps a text of many matches linear.
    settled.push(head.slice(0, -NEARBY));
    head = head.slice(-NEARBY);
    owesCapital ||= /[A-Z]/.test(text[start] ?? "");
    add(replacement);
    reached = end;
    const next = text.slice(end, end + 4);
    if (replacement !== "" || !/^(?:[\r\n.,!?]|$)/.test(next)) continue;
    // What was removed ended its line or sentence, so the space before it goes too, and so does a line left empty.
    head = head.replace(/(?<![ \t])[ \t]+$/, "");
    if (/[^\r\n]$/.test(head)) continue;
    const isParagraph = head === "" || /\n\r?\n$|\r\r$/.test(head);
    reached += (isParagraph ? /^(?:\r\n?|\n){0,2}/ : /^(?:\r\n?|\n)?/).exec(next)?.[0].length ?? 0;
    if (reached === text.length && isParagraph) head = head.replace(/(?:\r\n?|\n)$/, "");
  }
  add(text.slice(reached));
  const result = settled.join("") + head;
  return result === text || passes === 1 ? result : withoutSlop(result, passes - 1);
}
