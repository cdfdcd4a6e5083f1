// Markdown as a flat list of what it says, each piece with its line and the headings above it.
import { METHODS } from "@bundlebox/lib-scenarios";
import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";

export interface Heading {
  text: string;
  depth: number;
  line: number;
}

export interface Passage {
  kind: "heading" | "prose" | "row" | "code" | "picture";
  /** Code spans keep their backticks, and lines their ends. */
  text: string;
  line: number;
  language?: string;
  /** Outermost first. A heading is the last of its own. */
  headings: Heading[];
  /** The line of the outermost list item or table row that holds it. */
  item?: number;
}

export function passagesOf(markdown: string): Passage[] {
  const withoutFrontMatter = markdown.replace(/^---\n\w[^]*?\n---(?=\n)/, (block) =>
    block.replaceAll(/[^\n]/g, ""),
  );
  const passages: Passage[] = [];
  let headings: Heading[] = [];

  const visit = (node: Nodes, item: number | undefined): void => {
    const line = node.position?.start.line ?? 1;
    const add = (kind: Passage["kind"], text: string, more?: Partial<Passage>): void =>
      void passages.push({ kind, text, line, headings, item, ...more });
    switch (node.type) {
      case "heading":
        headings = [
          ...headings.filter(({ depth }) => depth < node.depth),
          { text: inline(node), depth: node.depth, line },
        ];
        return add("heading", inline(node));
      case "paragraph":
        for (const child of node.children) if (child.type === "image") add("picture", child.url);
        return add("prose", inline(node));
      case "tableRow":
        return add("row", rowOf(node.children.map(inline)), { item: line });
      case "code": {
        const isFenced = /[`~]/.test(withoutFrontMatter[node.position?.start.offset ?? 0] ?? "");
        return add("code", node.value, {
          line: line + Number(isFenced),
          language: node.lang?.toLowerCase() ?? "",
        });
      }
      case "html":
        return /^\s*<(?:!--|style|script)/i.test(node.value)
          ? undefined
          : add("prose", withoutTags(node.value));
      default:
        if ("children" in node)
          for (const child of node.children)
            visit(child, item ?? (node.type === "listItem" ? line : undefined));
    }
  };
  visit(
    fromMarkdown(withoutFrontMatter, { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] }),
    undefined,
  );
  return passages;
}

function inline(node: Nodes): string {
  if (node.type === "inlineCode") return `\`${node.value}\``;
  if (node.type === "break") return "\n";
  // `/notes/<id>` is a path, though Markdown takes its end for a tag, or `<int:id>` for a link.
  if (node.type === "html") return /^<(?!br>|[biu]>|code>|kbd>)[\w:-]+>$/.test(node.value) ? node.value : " ";
  if (node.type === "link" && /^\w+:\w+$/.test(node.url)) return `<${node.url}>`;
  // Word processors and input methods put in no-break and full-width spaces.
  if (node.type === "text") return node.value.replaceAll(/[\u00A0\u3000]/g, " ");
  return "children" in node ? node.children.map(inline).join("") : "";
}

/** Keeps every line end, so that lines can still be counted. */
function withoutTags(html: string): string {
  return html.replaceAll(/<[^<>]*>|&nbsp;|\*\*/g, (tag) => tag.replaceAll(/[^\n]+/g, " "));
}

/** A method and a path in cells of their own become one route. */
function rowOf(cells: string[]): string {
  const bare = cells.map((cell) => cell.replaceAll("`", "").trim());
  const [method, path] = [
    bare.findIndex((cell) => METHODS.includes(cell.toUpperCase())),
    bare.findIndex((cell) => /^\/\S*$/.test(cell)),
  ];
  if (method < 0 || path < 0) return cells.filter(Boolean).join(" | ");
  const rest = cells.filter((cell, at) => cell && at !== method && at !== path);
  return [`\`${bare[method]?.toUpperCase()} ${bare[path]}\``, ...rest].join(" | ");
}
