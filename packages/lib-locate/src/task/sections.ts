/** A task's text, sorted by how it was written. Only the search reads this; the brief keeps the user's words. */
export interface Sections {
  title: string;
  prose: string;
  /** Samples, output and stack traces. */
  code: string;
}

const LONGEST_TITLE = 300;
const LONGEST_LINE = 1000;
const FENCE = /^\s*(?:```|~~~)/;
const CODE_LINE =
  /^(?: {2,}(?![ *-])|\t|>>>|\.\.\. |\$ |In \[|Traceback|(?:from \S+ )?import |\s*(?:File "|at \S+ ?\())|[;{}]$/;

/** What issue templates add to every report: headings, tick boxes and the versions of everything installed. */
const BOILERPLATE = [
  /^\s*(?:#{1,6} |\*\*)[A-Za-z ?/,'-]{3,45}(?:\*\*)?:?\s*$/,
  /^\s*[-*] \[[ xX]\]/,
  /^[\s*-]*[\w .()/-]{1,30}?\s*(?::|==|\s)\s*(?:v?\d+\.\d+\S*|None)\s*$/,
  /^(?:Description|_No response_)\s*$/,
];

export function sectionsOf(text: string): Sections {
  const [first = "", ...rest] = withoutComments(text).trim().split("\n");
  const prose = [first.slice(LONGEST_TITLE)];
  const code: string[] = [];
  let isFenced = FENCE.test(first);
  for (const whole of rest) {
    // Of a link, only a path into a repository says anything about the code.
    const line = whole
      .slice(0, LONGEST_LINE)
      .replaceAll(
        /https?:\/\/[^\s)>]+/g,
        (url) => /\/blob\/[^/]+\/(.*)/.exec(url)?.[1] ?? /#[\w.]+$/.exec(url)?.[0] ?? "",
      );
    if (FENCE.test(line) && !/```.*```/.test(line)) isFenced = !isFenced;
    else if (!BOILERPLATE.some((pattern) => pattern.test(line)))
      (isFenced || CODE_LINE.test(line) ? code : prose).push(line);
  }
  return { title: first.slice(0, LONGEST_TITLE), prose: prose.join("\n"), code: code.join("\n") };
}

function withoutComments(text: string): string {
  const [before = "", ...rest] = text.split("<!--");
  const kept = before + rest.map((piece) => piece.slice(piece.indexOf("-->") + 1)).join("");
  return /[\w\u00C0-\uFFFF]/.test(kept) ? kept : text;
}
