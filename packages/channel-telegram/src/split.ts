/** Telegram's limit, counted here in UTF-16 units, of which no character has fewer than one. */
const LONGEST = 4096;

/** Cuts after a line if it can, else after a word, and never inside a character. Telegram refuses a blank message. */
export function splitMessage(text: string): string[] {
  const pieces: string[] = [];
  let rest = text;
  while (rest.length > LONGEST) {
    const window = rest.slice(0, LONGEST);
    const end =
      ["\n", " "].map((gap) => window.lastIndexOf(gap) + 1).find((at) => at > LONGEST / 2) ??
      (new Intl.Segmenter().segment(rest.slice(0, LONGEST + 2)).containing(LONGEST)?.index ||
        window.replace(/[\uD800-\uDBFF]$/, "").length);
    pieces.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return [...pieces, rest].filter((piece) => piece.trim() !== "");
}
