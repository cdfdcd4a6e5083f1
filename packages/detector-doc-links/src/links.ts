import type { SourceFile } from "@bundlebox/core";
import { isForContributors, lineAt, markdownNodes } from "@bundlebox/lib-detect";

export interface Link {
  url: string;
  line: number;
  /** It stands in backticks, and so may be no path at all. */
  isCode?: true;
}

/** A scheme, a site's own absolute path, an anchor or a template's placeholder. */
const NOT_A_FILE = /^(?:[a-z][a-z0-9+.-]*:|[/#?~@:]|www\.|$)|[{}<>$*]|\.\.\./i;
/** Source and documents only: settings and artefacts are often named before they exist. */
const PATH_IN_CODE =
  /^(?:\.\/)?\w[\w.@-]*(?:\/[\w.@-]+)+\.(?:[cm]?[jt]sx?|py|go|rs|java|rb|php|cs|c|cpp|h|sh|vue|svelte|md)$/;
const YET_TO_BE =
  /\b(?:creat|generat|output|writes?\b|add(?:s|ing)?\b|new\b|example|e\.g|such as|like\b|not\b|never|removed|no longer)/i;
const HTML_LINK = /<(?:a|img)(?:\s[^>]*?)?\s(?:href|src)="([^"]+)"/g;

/** The links that may name a file, each with the offset where its URL is spelled, or -1. */
export async function linksIn(file: SourceFile): Promise<(Link & { start: number })[]> {
  const { path, text } = file;
  const readsCode = isForContributors(path);
  if (!readsCode && !/\]\(|\]:|<(?:a|img)\s/.test(text)) return [];
  const links = (await markdownNodes(text)).flatMap((node) => {
    const { start: { offset = 0, line = 1 } = {}, end } = node.position ?? {};
    const source = text.slice(offset, end?.offset);
    const placed = (url: string, at: number): Link & { start: number } => ({
      url,
      line,
      start: at < 0 ? -1 : offset + at,
    });
    if (node.type === "html" && !source.startsWith("<!--")) {
      return Array.from(source.matchAll(HTML_LINK), ({ 0: whole, 1: url = "", index }) => ({
        ...placed(url, index + whole.length - url.length - 1),
        line: line + lineAt(source, index) - 1,
      }));
    }
    if (
      node.type === "inlineCode" &&
      readsCode &&
      PATH_IN_CODE.test(node.value) &&
      !YET_TO_BE.test(file.lines[line - 1] ?? "")
    )
      return { ...placed(node.value, source.indexOf(node.value)), isCode: true as const };
    // Plain CommonMark reads a footnote of one word as a link definition.
    if (!("url" in node) || (node.type === "definition" && node.identifier.startsWith("^"))) return [];
    const labelEnd = node.type === "definition" ? source.indexOf("]:") : source.lastIndexOf("](");
    return placed(node.url, source.indexOf(node.url, labelEnd));
  });
  return links.filter(({ url }) => !NOT_A_FILE.test(url));
}
