import path from "node:path";
import type { Detector, ProjectView, SourceFile } from "@bundlebox/core";

/** Agents act on these files, so a wrong path there costs turns. */
const INSTRUCTIONS = /(?:^|\/)(?:CLAUDE|AGENTS|GEMINI)\.md$/i;
/** Their links were right when written, or belong to some other project. */
const NOT_MAINTAINED =
  /(?:^|\/)(?:(?:change(?:log|s)|history|news|releases?)[^/]*$|(?:vendor|third_party|_*fixtures?_*|testdata|templates?|\.github\/ISSUE_TEMPLATE)\/)/i;
/** A scheme, a site's own absolute path, an anchor or a template's placeholder. */
const NOT_A_FILE = /^(?:[a-z][a-z0-9+.-]*:|[/#?~@]|www\.|$)|[{}<>$*]/i;
/** Site generators serve `guide.md` as `guide`, `guide/` or `guide.html`. */
const PAGE_ENDINGS = [".md", ".mdx", ".rst", "/index.md", "/README.md"];

interface Link {
  url: string;
  line: number;
}

export default {
  severity: "low",
  precision: "exact",
  messages: { missing: "Link to a missing file: {{target}}" },
  fixHint: "Point the link at the file's present place, or remove it if the file is gone.",
  files: /\.(?:md|markdown)$/i,

  async check(file, { project, report }) {
    if (NOT_MAINTAINED.test(file.path) || !/\]\(|\]:/.test(file.text)) return;
    const broken = (await linksIn(file)).flatMap(({ url, line }) => {
      const target = decoded(url.replace(/[?#].*/, ""));
      const resolved = path.posix.join(path.posix.dirname(file.path), target).replace(/\/$/, "");
      const isElsewhere = NOT_A_FILE.test(target) || resolved.startsWith("..");
      return isElsewhere || isPage(project, resolved) || isPage(project, path.posix.normalize(target))
        ? []
        : { url, line, target, resolved };
    });
    // What git ignores is built or local, and may well exist where the document is read.
    const ignored = await project.ignored(broken.map(({ resolved }) => resolved));

    for (const { url, line, target, resolved } of broken.filter((link) => !ignored.has(link.resolved))) {
      const [moved, ambiguous] = project.paths.filter(
        (candidate) =>
          path.posix.basename(candidate).toLowerCase() === path.posix.basename(resolved).toLowerCase(),
      );
      report({
        messageId: "missing",
        data: { target },
        line,
        evidence: url,
        severity: INSTRUCTIONS.test(file.path) ? "medium" : "low",
        fixHint:
          moved && !ambiguous
            ? `It may mean ${path.posix.relative(path.posix.dirname(file.path), moved)}`
            : undefined,
      });
    }
  },
} satisfies Detector;

async function linksIn({ text }: SourceFile): Promise<Link[]> {
  const [{ fromMarkdown }, { visit }] = await Promise.all([
    import("mdast-util-from-markdown"),
    import("unist-util-visit"),
  ]);
  const links: Link[] = [];
  visit(fromMarkdown(text), (node) => {
    // Plain CommonMark reads a footnote of one word as a link definition.
    const isFootnote = node.type === "definition" && node.identifier.startsWith("^");
    if ("url" in node && !isFootnote) links.push({ url: node.url, line: node.position?.start.line ?? 1 });
  });
  return links;
}

function isPage(project: ProjectView, target: string): boolean {
  const stem = target.replace(/(?:\/index)?\.html?$|\/$/, "");
  return (
    project.exists(target.replace(/\/$/, "")) || PAGE_ENDINGS.some((ending) => project.exists(stem + ending))
  );
}

function decoded(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}
