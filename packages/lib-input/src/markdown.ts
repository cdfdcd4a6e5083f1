import { UserError } from "@bundlebox/core";

// The Markdown parser takes quadratic time over either of these.
const DEEP = /^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){100}|^[ \t]{1000,}[-*+>\d]/;
const MOST_MARKS = 2000;

/** Refuses Markdown that nests 100 deep, or has a paragraph with over 2,000 marks for links and emphasis. */
export function checkMarkdown(name: string, text: string): void {
  let [marks, isFenced] = [0, false];
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*(?:```|~~~)/.test(line)) isFenced = !isFenced;
    if (isFenced) continue;
    if (/^\s*(?:$|[-*+]\s|\d+[.)]\s|[|#])/.test(line)) marks = 0;
    marks += line.match(/[[*]|\b_|_\b/g)?.length ?? 0;
    const fault = DEEP.test(line)
      ? "it is nested too deeply"
      : marks > MOST_MARKS && "the paragraph has over 2,000 marks";
    if (fault)
      throw new UserError(`${name}:${at + 1}: ${fault}.`, "Put that part in a code block, or leave it out.");
  }
}
