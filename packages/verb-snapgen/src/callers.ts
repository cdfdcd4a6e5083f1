import { type Command, UserError } from "@bundlebox/core";
import {
  findDeclarations,
  type ImportGraph,
  type Index,
  type IndexedFile,
  isTestPath,
  openIndex,
  type PlacedDeclaration,
  readMaskedLines,
  splitQualified,
} from "@bundlebox/lib-index";
import { clip, count, indent, listSome, number, table } from "@bundlebox/lib-text";
import { isComment, mayMention, scopeOf, wordPattern } from "./reach.ts";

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
    const graph = await index.imports();
    const declarations = findDeclarations(index, (each) => each === name, owner);
    const candidates = index.files.filter(mayMention(name));
    const texts = await readMaskedLines(
      index,
      candidates.map(({ path }) => path),
    );
    const declaredAt = new Set(declarations.map(({ path, nameLine }) => `${path}:${nameLine}`));

    const isMethod =
      declarations.every(
        ({ path, owners }) =>
          !path.endsWith(".rb") && /^(?:class|impl|interface)$/.test(owners.at(-1)?.kind ?? ""),
      ) && declarations.every(({ kind }) => kind === "method" || kind === "function");
    const { source } = wordPattern([name]);
    const asMember = new RegExp(`(?:\\.|::|->)\\s*${source}|${source}\\s*[(<]`);

    const result: Pick<Callers, "importers" | "mentions"> = { importers: [], mentions: [] };
    for (const file of candidates.toSorted(
      (a, b) => Number(isTestPath(a.path)) - Number(isTestPath(b.path)),
    )) {
      const { path } = file;
      const imports = graph.importsOf(path);
      const aliases = imports.flatMap(({ members }) =>
        members.flatMap((it) => (it.name === name && it.alias) || []),
      );
      const word = wordPattern([name, ...aliases]);
      const lines = (texts.get(path) ?? []).flatMap((text, at) =>
        word.test(text) && !declaredAt.has(`${path}:${at + 1}`)
          ? { line: at + 1, text: clip(text.trim(), LONGEST_LINE) }
          : [],
      );
      if (lines.length === 0) continue;
      // A method is used after a dot or by a call, and its bare name is prose.
      const inCode = lines.filter(({ line }) => {
        const text = texts.get(path)?.[line - 1] ?? "";
        return !isComment(text, file) && (!isMethod || asMember.test(text));
      });
      if (inCode.length > 0 && declarations.some((declaration) => canReach(file, declaration, index, graph)))
        result.importers.push({ path, lines: inCode });
      else result.mentions.push({ path, lines });
    }
    return {
      symbol,
      declarations: declarations.map(({ path, nameLine: line, kind }) => ({ path, line, kind })),
      ...result,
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

function canReach(
  file: IndexedFile,
  declaration: PlacedDeclaration,
  index: Index,
  graph: ImportGraph,
): boolean {
  const home = index.file(declaration.path);
  if (!home) return false;
  if (file === home || (scopeOf(file) !== undefined && scopeOf(file) === scopeOf(home))) return true;
  // A Go import takes the whole package, with the methods of all its types.
  if (home.language === "go")
    return graph.importsOf(file.path).some(({ files }) => files.includes(home.path));
  // A method is reached by importing its class.
  const { name } = declaration.owners.find(({ kind }) => kind !== "module") ?? declaration;
  const leadsHome = (path: string, member: string): boolean => {
    const origin = graph.originOf(path, member);
    return (origin?.path ?? path) === home.path && [name, "default", "*"].includes(origin?.name ?? member);
  };
  // A module that is passed on whole, as by `module.exports = require("./lib")`, gives no names to follow.
  const passesOn = (path: string): boolean => {
    const imports = graph.importsOf(path);
    return (
      index.file(path)?.outline().declarations.length === 0 &&
      imports.some(({ form, files }) => form !== "named" && files.includes(home.path))
    );
  };
  return graph
    .importsOf(file.path)
    .some(({ files, form, members }) =>
      files.some((path) =>
        form === "named"
          ? members.some((member) => leadsHome(path, member.name))
          : form !== "module"
            ? leadsHome(path, name) || passesOn(path)
            : path === home.path,
      ),
    );
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "snapgen callers": typeof command;
  }
}
