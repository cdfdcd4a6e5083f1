// Mirrored by kernel-native/rust/parse.rs.
import fs from "node:fs";
import { Language, type Node, Parser, Query, type QueryMatch } from "web-tree-sitter";
import { type Captured, LIMITS } from "../interface.ts";
import type { MemberRow, OutlineRow } from "../outline.ts";

export interface Parsed {
  rows: OutlineRow[];
  hasSyntaxErrors: boolean;
}

export interface Grammar {
  parse(text: string): Parsed;
  query(text: string, source: string): Captured[][];
}

const QUERY_LIMITS = { maxStartDepth: LIMITS.deepestMatch, matchLimit: LIMITS.openMatches };

/** Two starts at once would each make a runtime, and a grammar works only in the one that loaded it. */
let runtime: Promise<void> | undefined;

export async function loadGrammar(wasm: URL, outlineQuery: string): Promise<Grammar> {
  await (runtime ??= Parser.init());
  const language = await Language.load(fs.readFileSync(wasm));
  const parser = new Parser().setLanguage(language);
  const queries = new Map<string, Query>();

  const matchesIn = (root: Node, source: string): QueryMatch[] => {
    const query = queries.get(source) ?? new Query(language, source);
    queries.set(source, query);
    return query.matches(root, QUERY_LIMITS);
  };
  const withTree = <Result>(text: string, use: (root: Node) => Result): Result | undefined => {
    let reports = 0;
    const tree = parser.parse(text, null, {
      progressCallback: () => ++reports > LIMITS.parseProgressReports,
    });
    if (!tree) {
      parser.reset();
      return undefined;
    }
    try {
      return use(tree.rootNode);
    } finally {
      tree.delete();
    }
  };

  return {
    parse: (text) =>
      withTree(text, (root) => ({
        rows: outlineOf(matchesIn(root, outlineQuery)),
        hasSyntaxErrors: root.hasError,
      })) ?? { rows: [], hasSyntaxErrors: true },
    query: (text, source) => withTree(text, (root) => matchesIn(root, source).map(capturesOf)) ?? [],
  };
}

function capturesOf({ captures }: QueryMatch): Captured[] {
  return captures.map(({ name, node }) => ({
    name,
    start: node.startIndex,
    end: node.endIndex,
    line: node.startPosition.row + 1,
  }));
}

const PARTS = new Set(["name", "member", "alias", "owner"]);

function outlineOf(matches: QueryMatch[]): OutlineRow[] {
  const byName = new Map<number, { pattern: number; row: OutlineRow }>();
  const membersByName = new Map<number, Map<number, MemberRow>>();
  for (const { patternIndex: pattern, captures } of matches) {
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
