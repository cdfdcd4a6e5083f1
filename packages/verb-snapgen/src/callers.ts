import { type Command, UserError } from "@bundlebox/core";
import {
  findDeclarations,
  type Index,
  isTestPath,
  openIndex,
  type PlacedDeclaration,
  readMaskedLines,
  splitQualified,
} from "@bundlebox/lib-index";
import { clip, count, indent, listSome, number, table } from "@bundlebox/lib-text";
import { canReach } from "./reach.ts";
import { isComment, mayMention, wordPattern } from "./words.ts";

const LONGEST_LINE = 140;
const LINES_PER_FILE = 3;

const input = {
  symbol: { type: "string", positional: true, required: true, summary: "A name, or Class.method" },
  limit: {
    type: "integer",
    min: 1,
    default: 20,
    summary: "The most files to print in each group; --json has all",
  },
} as const;

interface Use {
  path: string;
  lines: { line: number; text: string }[];
}

interface Callers {
  symbol: string;
  declarations: { path: string; line: number; kind: string }[];
  /** Files that can reach a declaration: they hold it, import it, or share its package. */
  importers: Use[];
  /** Files that only have the same word in them. */
  mentions: Use[];
  limit: number;
}

const command: Command<typeof input, Callers> = {
  effect: "read",
  input,

  async run({ symbol, limit }, host) {
    const { name, owner } = splitQualified(symbol);
    if (name === "")
      throw new UserError("The name is empty.", `For example: ${host.bin} snapgen callers parseConfig`);
    const index = await openIndex(host);
    const declarations = findDeclarations(index, (each) => each === name, owner);
    return {
      symbol,
      declarations: declarations.map(({ path, nameLine: line, kind }) => ({ path, line, kind })),
      ...(await usesOf(index, name, declarations)),
      limit,
    };
  },

  render({ symbol, declarations, importers, mentions, limit }, view) {
    const places = declarations.map(({ path, line }) => `${path}:${line}`);
    const section = (title: string, uses: Use[], linesEach: number): string => {
      const rows = uses.slice(0, limit).flatMap(({ path, lines }) =>
        lines.slice(0, linesEach).map(({ line, text }, at) => {
          const left = at === linesEach - 1 ? lines.length - linesEach : 0;
          return [`${path}:${line}`, text + (left > 0 ? view.dim(`  (+${left})`) : "")];
        }),
      );
      const more = uses.length > limit ? `\nand ${number(uses.length - limit)} more files` : "";
      return `${view.bold(title)}  ${count(uses.length, "file")}\n${indent(table(rows) + more)}`.trimEnd();
    };
    return [
      places.length > 0
        ? `${symbol} is declared at ${listSome(places)}`
        : `No declaration of ${symbol} was found.`,
      places.length > 0 && section("Importers", importers, LINES_PER_FILE),
      section("Mere mentions", mentions, 1),
    ]
      .filter(Boolean)
      .join("\n\n");
  },
  next: ({ declarations }) =>
    declarations.length > 0 ? "snapgen blast <file>" : "arc lookup <name> --shapes prefix,suffix",
};

async function usesOf(
  index: Index,
  name: string,
  declarations: PlacedDeclaration[],
): Promise<Pick<Callers, "importers" | "mentions">> {
  const graph = await index.imports();
  const candidates = index.files
    .filter(mayMention(name))
    .toSorted((a, b) => Number(isTestPath(a.path)) - Number(isTestPath(b.path)));
  const texts = await readMaskedLines(
    index,
    candidates.map(({ path }) => path),
  );
  const declaredAt = new Set(declarations.map(({ path, nameLine }) => `${path}:${nameLine}`));
  // A method is used after a dot or by a call, and its bare name is prose.
  const { source } = wordPattern([name]);
  const asMember = declarations.every(isMethod) && new RegExp(`(?:\\.|::|->)\\s*${source}|${source}\\s*[(<]`);

  const [importers, mentions]: [Use[], Use[]] = [[], []];
  for (const file of candidates) {
    const { path } = file;
    const members = graph.importsOf(path).flatMap((found) => found.members);
    const word = wordPattern([name, ...members.flatMap((it) => (it.name === name && it.alias) || [])]);
    const lines = (texts.get(path) ?? []).flatMap((text, at) =>
      word.test(text) && !declaredAt.has(`${path}:${at + 1}`) ? { line: at + 1, text } : [],
    );
    const inCode = lines.filter(({ text }) => !isComment(text, file) && (!asMember || asMember.test(text)));
    if (inCode.length > 0 && declarations.some((declaration) => canReach(file, declaration, index, graph)))
      importers.push({ path, lines: shortened(inCode) });
    else if (lines.length > 0) mentions.push({ path, lines: shortened(lines) });
  }
  return { importers, mentions };
}

/** Ruby calls a method by its bare name too. */
function isMethod({ path, kind, owners }: PlacedDeclaration): boolean {
  const isInType = /^(?:class|impl|interface)$/.test(owners.at(-1)?.kind ?? "");
  return isInType && (kind === "method" || kind === "function") && !path.endsWith(".rb");
}

function shortened(lines: Use["lines"]): Use["lines"] {
  return lines.map(({ line, text }) => ({ line, text: clip(text.trim(), LONGEST_LINE) }));
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "snapgen callers": typeof command;
  }
}
