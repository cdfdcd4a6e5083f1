import type { Nodes } from "mdast";

/** Agents act on these files, so a wrong fact there costs turns. */
const FOR_CONTRIBUTORS =
  /(?:^|\/)(?:CLAUDE|AGENTS|GEMINI|copilot-instructions|CONTRIBUTING|DEVELOP(?:ING|MENT))\.md$/i;

/** Such a document speaks of this repository, where others may speak of their reader's. */
export function isForContributors(path: string): boolean {
  return FOR_CONTRIBUTORS.test(path);
}

/** Every node of a CommonMark document, in order. */
export async function markdownNodes(text: string): Promise<Nodes[]> {
  const { fromMarkdown } = await import("mdast-util-from-markdown");
  const nodes: Nodes[] = [];
  for (const pending: Nodes[] = [fromMarkdown(text)]; pending.length > 0;) {
    const node = pending.pop() as Nodes;
    nodes.push(node);
    if ("children" in node) for (const child of node.children.toReversed()) pending.push(child);
  }
  return nodes;
}
