import { type Command, UserError } from "@bundlebox/core";
import { resolvePaths } from "@bundlebox/lib-brief";
import {
  findDeclarations,
  isTestPath,
  openIndex,
  type PlacedDeclaration,
  readMaskedLines,
  splitQualified,
} from "@bundlebox/lib-index";
import { clip, listSome, number, table } from "@bundlebox/lib-text";

const LONGEST_SIGNATURE = 120;
const MOST_SIMILAR = 8;
/** These repeat a name that is defined elsewhere. */
const SECONDARY_KINDS = new Set(["impl", "prototype"]);

const SHAPES = {
  exact: (name: string, wanted: string) => name === wanted,
  prefix: (name: string, wanted: string) => name.toLowerCase().startsWith(wanted.toLowerCase()),
  suffix: (name: string, wanted: string) => name.toLowerCase().endsWith(wanted.toLowerCase()),
};

const input = {
  names: { type: "list", positional: true, required: true, summary: "Names, or Class.method" },
  shapes: {
    type: "list",
    commas: true,
    choices: ["exact", "prefix", "suffix"],
    default: ["exact"],
    summary: "How a name may match; prefix and suffix ignore case",
  },
  under: { type: "list", summary: "Look only in this folder or file" },
  limit: { type: "integer", min: 1, default: 100, summary: "The most declarations to list" },
} as const;

interface Found {
  name: string;
  path: string;
  /** Where the name stands. */
  line: number;
  kind: string;
  owner?: string;
  startLine: number;
  endLine: number;
  signature: string;
}

interface Lookup {
  /** Exact names first, then source before tests. */
  declarations: Found[];
  total: number;
  /** Other names to try, when nothing matched. */
  similar: string[];
}

const command: Command<typeof input, Lookup> = {
  effect: "read",
  input,

  async run({ names, shapes, under = [], limit }, host) {
    const wanted = names.map(splitQualified);
    if (wanted.some(({ name }) => name === ""))
      throw new UserError("A name is empty.", `For example: ${host.bin} arc lookup parseConfig`);
    const index = await openIndex(host);
    const paths = under.length > 0 ? resolvePaths(host, index, under) : undefined;
    const scope = { files: paths?.flatMap((path) => index.file(path) ?? []) ?? index.files };

    const matches = wanted.flatMap(({ name, owner }) =>
      findDeclarations(scope, (each) => shapes.some((shape) => SHAPES[shape](each, name)), owner),
    );
    const unique = [...new Map(matches.map((it) => [`${it.path}:${it.nameLine}:${it.name}`, it])).values()];
    const rankOf = ({ name, path, kind }: PlacedDeclaration): number =>
      4 * Number(!wanted.some((each) => each.name === name)) +
      2 * Number(isTestPath(path)) +
      Number(SECONDARY_KINDS.has(kind));
    const shown = unique
      .map((found) => ({ ...found, rank: rankOf(found) }))
      .toSorted((a, b) => a.rank - b.rank)
      .slice(0, limit);
    const lines = await readMaskedLines(
      index,
      shown.map(({ path }) => path),
    );

    const isSimilar = (each: string): boolean => wanted.some(({ name }) => fold(each).includes(fold(name)));
    const similar = shown.length > 0 ? [] : findDeclarations(scope, isSimilar).map(({ name }) => name);
    return {
      declarations: shown.map(({ name, path, nameLine: line, kind, owner, startLine, endLine }) => ({
        name,
        path,
        line,
        kind,
        owner,
        startLine,
        endLine,
        signature: clip(lines.get(path)?.[line - 1]?.trim() ?? "", LONGEST_SIGNATURE),
      })),
      total: unique.length,
      similar: [...new Set(similar)].toSorted((a, b) => a.length - b.length).slice(0, MOST_SIMILAR),
    };
  },

  render({ declarations, total, similar }, view) {
    if (total === 0)
      return `No declaration matches.${similar.length > 0 ? ` Similar names: ${listSome(similar, MOST_SIMILAR)}` : ""}`;
    const rows = declarations.map(({ path, line, owner, signature }) => [
      `${path}:${line}`,
      signature + (owner ? view.dim(`  in ${owner}`) : ""),
    ]);
    const left = total - declarations.length;
    return table(rows) + (left > 0 ? `\n${number(left)} more; raise --limit or narrow with --under.` : "");
  },
  next: ({ declarations: [first] }) =>
    first && /^\w+$/.test(first.name) ? `snapgen callers ${first.name}` : 'pinpoint "<task>"',
};

function fold(name: string): string {
  return name.toLowerCase().replaceAll("_", "");
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "arc lookup": typeof command;
  }
}
