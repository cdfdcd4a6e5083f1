// Mirrored by kernel-native/rust/parse.rs.
import fs from "node:fs";
import { Language, type Node, Parser, Query } from "web-tree-sitter";
import { LIMITS } from "../interface.ts";
import type { OutlineRow } from "../outline.ts";

export interface Parsed {
  rows: OutlineRow[];
  hasSyntaxErrors: boolean;
}

/** Returns undefined when the text takes too many steps to parse. */
export type Parse = (text: string) => Parsed | undefined;

export async function loadParser(wasm: URL, queryText: string): Promise<Parse> {
  await Parser.init();
  const language = await Language.load(fs.readFileSync(wasm));
  const parser = new Parser().setLanguage(language);
  const query = new Query(language, queryText);

  return (text) => {
    let reports = 0;
    const tree = parser.parse(text, null, {
      progressCallback: () => ++reports > LIMITS.parseProgressReports,
    });
    if (!tree) {
      parser.reset();
      return undefined;
    }
    try {
      return { rows: outlineOf(tree.rootNode, query), hasSyntaxErrors: tree.rootNode.hasError };
    } finally {
      tree.delete();
    }
  };
}

function outlineOf(root: Node, query: Query): OutlineRow[] {
  const byName = new Map<number, { pattern: number; row: OutlineRow }>();
  for (const { patternIndex: pattern, captures } of query.matches(root)) {
    const whole = captures.find(({ name }) => name !== "name" && !name.startsWith("_"));
    const named = captures.find(({ name }) => name === "name") ?? whole;
    if (!whole || !named) continue;
    // Where several patterns match one name, the first in the file wins.
    if ((byName.get(named.node.startIndex)?.pattern ?? Infinity) <= pattern) continue;
    const { startPosition: start, endPosition: end } = whole.node;
    const lastLine = Math.max(start.row + 1, end.column === 0 ? end.row : end.row + 1);
    byName.set(named.node.startIndex, {
      pattern,
      row: [whole.name, named.node.text, start.row + 1, lastLine],
    });
  }
  return [...byName].toSorted(([a], [b]) => a - b).map(([, { row }]) => row);
}
