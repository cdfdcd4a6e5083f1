import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";

/** Stands for each character that the rules must not see. It is neither a letter nor a space. */
export const HIDDEN = "\uE000";

export const LINE_END = /\r\n?|\n/;

const NOT_PROSE = new Set([
  "code",
  "inlineCode",
  "blockquote",
  "html",
  "definition",
  "image",
  "imageReference",
  // Its words may be the name of its definition.
  "linkReference",
]);
const FRONT_MATTER = /^---\r?\n[^]*?\n---(?=\r?\n|$)/g;
const ADDRESS = /\b(?:https?:\/\/|www\.)\S+/g;
const TAGGED = /<(code|kbd|q|samp|var|cite)\b[^>]*>[^]{0,2000}?<\/\1>/gi;
/** A quotation may wrap, but ends within its paragraph. An apostrophe or an inch mark opens none. */
const QUOTATION =
  /(?<!\d)"(?:[^"\n]|\n(?!\s*\n)){1,2000}"|„[^„“”]{1,2000}[“”]|“[^“”]{1,2000}”|«[^«»]{1,2000}»|[「『][^」』]{1,2000}[」』]|(?<![\p{L}\d])['‘](?:[^\n]|\n(?!\s*\n)){1,600}?['’](?![\p{L}\d])/gu;

/** The text with its code, quotations and addresses hidden, a lone CR as LF, and every offset where it was. */
export function proseOf(text: string): string {
  const hide = (part: string): string => part.replaceAll(/[^\r\n]/g, HIDDEN);
  const untagged = text.replaceAll(/\r(?!\n)/g, "\n").replaceAll(TAGGED, hide);
  const pieces: string[] = [];
  let reached = 0;
  const hideRange = (start = 0, end = 0): void => {
    pieces.push(untagged.slice(reached, start), hide(untagged.slice(start, end)));
    reached = end;
  };
  const visit = (node: Nodes): void => {
    const { start, end } = node.position ?? {};
    if (NOT_PROSE.has(node.type)) return hideRange(start?.offset, end?.offset);
    if ("children" in node) node.children.forEach(visit);
    if (node.type === "link")
      hideRange(node.children.at(-1)?.position?.end.offset ?? start?.offset, end?.offset);
  };

  visit(fromMarkdown(untagged));
  return [FRONT_MATTER, ADDRESS, QUOTATION].reduce(
    (prose, pattern) => prose.replaceAll(pattern, hide),
    pieces.join("") + untagged.slice(reached),
  );
}
