// Mirrored by kernel-native/rust/parse.rs.
import fs from "node:fs";
import { Language, type Node, Parser, Query } from "web-tree-sitter";
import { LIMITS } from "../interface.ts";
import type { MemberRow, OutlineRow } from "../outline.ts";

export interface Parsed {
  rows: OutlineRow[];
  hasSyntaxErrors: boolean;
}

/** Returns undefined when the text takes too many steps to parse. */
export type Parse = (text: string) => Parsed | undefined;

/** Two starts at once would each make a runtime, and a grammar works only in the one that loaded it. */
let runtime: Promise<void> | undefined;

export async function loadParser(wasm: URL, queryText: string): Promise<Parse> {
  await (runtime ??= Parser.init());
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

const PARTS = new Set(["name", "member", "alias", "owner"]);

function outlineOf(root: Node, query: Query): OutlineRow[] {
  const byName = new Map<number, { pattern: number; row: OutlineRow }>();
  const membersByName = new Map<number, Map<number, MemberRow>>();
  for (const { patternIndex: pattern, captures } of query.matches(root, {
    maxStartDepth: LIMITS.deepestMatch,
    matchLimit: LIMITS.openMatches,
  })) {
    const part = (label: string): Node | undefined => captures.find(({ name }) => name === label)?.node;
    const whole = captures.find(({ name }) => !PARTS.has(name) && !name.startsWith("_"));
    if (!whole) continue;
    const named = part("name") ?? whole.node;
    const [member, alias] = [part("member") ?? part("owner"), part("alias")];
    const memberStart = (member ?? alias)?.startIndex;
    if (memberStart !== undefined) {
      const members = membersByName.get(named.startIndex) ?? new Map<number, MemberRow>();
      if (alias || !members.has(memberStart))
        members.set(memberStart, [member?.text ?? "", alias?.text ?? ""]);
      membersByName.set(named.startIndex, members);
    }
    // Where several patterns match one name, the first in the file wins.
    if ((byName.get(named.startIndex)?.pattern ?? Infinity) <= pattern) continue;
    const { startPosition: start, endPosition: end } = whole.node;
    const lastLine = Math.max(start.row + 1, end.column === 0 ? end.row : end.row + 1);
    byName.set(named.startIndex, {
      pattern,
      row: [whole.name, named.text, start.row + 1, lastLine, named.startPosition.row + 1],
    });
  }
  for (const [start, members] of membersByName) byName.get(start)?.row.push(inOrder(members));
  return inOrder(byName).map(({ row }) => row);
}

function inOrder<Value>(byPosition: Map<number, Value>): Value[] {
  return [...byPosition].toSorted(([a], [b]) => a - b).map(([, value]) => value);
}
