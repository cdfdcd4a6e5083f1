// Routes are read as they are written. A prefix added where a router is mounted is not joined on.
import { type Index, type IndexedFile, isTestPath } from "@bundlebox/lib-index";
import { isComment } from "../words.ts";
import { contentsOf, ownFiles, type Row, type Table } from "./table.ts";

const VERB = "(?<verb>get|post|put|patch|delete|head|options|all|any)";
const quoted = (start = ""): string => String.raw`\s*r?["'\x60](?<path>${start}[^"'\x60\n]*)["'\x60]`;
const ROOTED = quoted("/");
const pattern = (source: string, flags = "i"): RegExp => new RegExp(source, `gm${flags}`);

/** A client has the same methods as a router, but takes no handler. */
const HANDLER = String.raw`\s*,\s*[^\s{"'\x60]`;
const CLIENT = String.raw`(?<!(?:axios|https?|client|request|api|agent|cy)\)?)`;
const SCRIPT = [
  pattern(String.raw`${CLIENT}\.${VERB}\(${ROOTED}(?:${HANDLER}|\s*,\s*\{[^;]{0,200}?\}\s*,)`),
  pattern(String.raw`\.route\(${ROOTED}\s*\)`),
  pattern(String.raw`^[ \t]*@${VERB}\((?:${quoted()})?\)`),
];

const PATTERNS: Record<string, RegExp[]> = {
  javascript: SCRIPT,
  typescript: SCRIPT,
  tsx: SCRIPT,
  python: [
    pattern(
      String.raw`^[ \t]*@[\w.]+\.(?:${VERB}|route|websocket)\(${ROOTED}(?:[^)]*methods=[[(](?<verb2>[^\])]+))?`,
    ),
    pattern(String.raw`(?<![\w.])(?:re_)?path\(${quoted()}\s*,`, ""),
    pattern(String.raw`\.add_url_rule\(${ROOTED}`),
  ],
  go: [
    pattern(String.raw`${CLIENT}\.${VERB}\(${ROOTED}${HANDLER}`),
    pattern(String.raw`\.Handle(?:Func)?\(\s*"(?:(?<verb>[A-Z]+) )?(?<path>/[^"]*)"`),
  ],
  rust: [
    pattern(String.raw`\.route\(${ROOTED}\s*,\s*(?:(?:\w+::)*${VERB}\b)?`),
    pattern(String.raw`#\[${VERB}\(${ROOTED}`),
  ],
  java: [
    pattern(
      String.raw`@(?:${VERB}|Request)Mapping\b(?:\(\s*(?:(?:value|path)\s*=)?\s*\{?${quoted()})?(?:[^)\n]*RequestMethod\.(?<verb2>\w+))?`,
    ),
    pattern(String.raw`@Path\(${quoted()}`, ""),
  ],
  c_sharp: [
    pattern(String.raw`\[(?:Http${VERB}|Route)(?:\]|\(${quoted()})`),
    pattern(String.raw`\.Map${VERB}\(${quoted()}`),
  ],
  ruby: [pattern(String.raw`^[ \t]*${VERB}[ (]${quoted()}(?=.*(?:\bdo\b|\{|to:|=>))`, "")],
  php: [
    pattern(String.raw`Route::${VERB}\(${quoted()}`),
    pattern(String.raw`${CLIENT}->${VERB}\(${ROOTED}${HANDLER}`),
    pattern(String.raw`#\[Route\(${quoted()}`),
  ],
};

const sources = (index: Index): IndexedFile[] =>
  ownFiles(index, ({ path, language = "" }) => PATTERNS[language] && !isTestPath(path));

export const routes: Table = {
  summary: "HTTP routes as the code declares them, without the prefixes they are mounted under",
  columns: ["Method", "Path", "Place"],
  inputs: (index) => contentsOf(sources(index)),

  async rows(index) {
    const files = sources(index);
    const texts = await index.read(files.map(({ path }) => path));
    return files.flatMap((file, at) => routesIn(file, texts[at] ?? ""));
  },
};

function routesIn(file: IndexedFile, text: string): Row[] {
  const matches = (PATTERNS[file.language ?? ""] ?? []).flatMap((each) => [...text.matchAll(each)]);
  if (matches.length === 0) return [];
  const lines = text.split("\n");
  const docstrings = file.language === "python" ? [...text.matchAll(/("""|''')[^]*?\1/g)] : [];
  const unitTests = file
    .outline()
    .declarations.filter(({ kind, name }) => kind === "module" && /^tests?$/.test(name));
  let [line, counted] = [1, 0];
  return matches
    .toSorted((a, b) => a.index - b.index)
    .flatMap(({ index: offset, groups = {} }) => {
      for (; counted < offset; counted++) if (text[counted] === "\n") line++;
      const isExample =
        isComment(lines[line - 1] ?? "", file) ||
        docstrings.some((found) => found.index < offset && offset < found.index + found[0].length) ||
        unitTests.some(({ startLine, endLine }) => startLine <= line && line <= endLine);
      const method = (groups.verb2 ?? groups.verb ?? "*").replaceAll(/["'\s]|,\s*$/g, "").toUpperCase();
      return isExample
        ? []
        : [[method.replace(/^(?:ALL|ANY)$/, "*"), groups.path || "/", `${file.path}:${line}`]];
    });
}
