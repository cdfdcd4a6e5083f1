// A signal says what an area deals with. Imports say so best, declared names next, and comments and strings never.
import type { FileInfo, ProjectView } from "@bundlebox/core";
import type { Area } from "./area.ts";
import { CLUES, type Clues, type SignalName } from "./clues.ts";

export type Level = "A" | "B" | "C";

export interface Sighting {
  path: string;
  line: number;
  what: string;
}

export interface Signal {
  name: SignalName;
  /** One for each file that shows it, imports first. */
  evidence: Sighting[];
}

const NAMES = Object.keys(CLUES) as SignalName[];
const BY_PACKAGE = new Map(
  NAMES.flatMap((name) => CLUES[name].imports.split(" ").map((each) => [each, name] as const)),
);
/** One name may be chance. */
const LEAST_DECLARATIONS = 2;
const MARKUP = /\.(?:[jt]sx|vue|svelte|astro)$/;
const TEMPLATE = /(?:^|\/)(?:templates|views)\/.*\.(?:html|erb|ejs|hbs|jinja2?|twig|cshtml)$/;

/** What a platform offers with no telling import: the query finds its use, in files that hold the word. */
const BUILT_IN: [language: RegExp, word: string, signal: SignalName][] = [
  [/script|tsx/, "fetch", "network"],
  [/script|tsx/, "createServer", "service"],
  [/^go$/, "ResponseWriter", "service"],
  [/^go$/, "NewRequestWithContext", "network"],
  [/^go$/, "NewRequest", "network"],
];

type Clue = [SignalName, Sighting];

export async function signalsOf(project: ProjectView, { files, code }: Area): Promise<Signal[]> {
  const strong = [
    ...code.flatMap(({ path }) => tellingImports(project, path)),
    ...(await builtInUses(project, code)),
    ...files
      .filter(isInterface)
      .map(({ path }): Clue => ["ui", { path, line: 1, what: "is a component or a template" }]),
  ];
  const weak = code.flatMap(({ path }) => tellingNames(project, path));

  return NAMES.flatMap((name) => {
    const among = (clues: Clue[]): Sighting[] =>
      clues.flatMap(([signal, sighting]) => (signal === name ? sighting : []));
    const [sure, named] = [among(strong), among(weak)];
    if (sure.length === 0 && named.length < LEAST_DECLARATIONS) return [];
    const byFile = new Map<string, Sighting>();
    for (const sighting of [...sure, ...named])
      if (!byFile.has(sighting.path)) byFile.set(sighting.path, sighting);
    return { name, evidence: [...byFile.values()] };
  });
}

function tellingImports(project: ProjectView, path: string): Clue[] {
  return (project.outline(path)?.imports ?? []).flatMap(({ source, line, members }) => {
    const module = source.replace(/^node:/, "");
    const names = [module, ...members.map((member) => `${module}.${member.name}`)].flatMap(spelledOut);
    return [...new Set(names)].flatMap((name): Clue[] => {
      const signal = signalOfImport(name);
      return signal
        ? [[signal, { path, line, what: `imports ${source.includes("{") ? name : source}` }]]
        : [];
    });
  });
}

function tellingNames(project: ProjectView, path: string): Clue[] {
  return (project.outline(path)?.declarations ?? []).flatMap(({ name, nameLine: line }) => {
    const words = name.replaceAll(/(?<=[a-z\d])(?=[A-Z])|[_\W]+/g, " ").toLowerCase();
    const signals = NAMES.filter((signal) => (CLUES[signal] as Clues).declares?.test(words));
    return signals.map((signal): Clue => [signal, { path, line, what: `declares ${name}` }]);
  });
}

function isInterface({ path, role }: FileInfo): boolean {
  if (role === "source") return MARKUP.test(path);
  return role !== "test" && TEMPLATE.test(path) && !/(?:^|\/)(?:examples?|docs?)\//.test(path);
}

/** Rust's `a::{b, c}` imports `a::b` and `a::c`. */
function spelledOut(source: string): string[] {
  const [, start, list] = /^([^{]*)\{([^]*)\}$/.exec(source) ?? [];
  return list === undefined ? [source] : list.split(",").map((item) => `${start}${item.trim()}`);
}

function signalOfImport(name: string): SignalName | undefined {
  const parent = name.replace(/(?:[./]|::)[^./:]*$/, "");
  return BY_PACKAGE.get(name) ?? (parent === name ? undefined : signalOfImport(parent));
}

async function builtInUses(project: ProjectView, code: FileInfo[]): Promise<Clue[]> {
  const uses: Clue[] = [];
  const holders = project.filesNaming(BUILT_IN.map(([, word]) => word));
  for (const [language, word, signal] of BUILT_IN) {
    const mayHold = new Set(holders.get(word));
    for (const file of code.filter((each) => mayHold.has(each.path) && language.test(each.language ?? ""))) {
      const source = await project.read(file.path);
      const [match] = source?.text.includes(word) ? await source.query(useOf(word, file)) : [];
      if (match?.use)
        uses.push([signal, { path: file.path, line: match.use.line, what: `uses ${match.use.text}` }]);
    }
  }
  return uses;
}

function useOf(word: string, { language }: FileInfo): string {
  if (language === "go") return `([(qualified_type) (selector_expression)] @use (#eq? @use "http.${word}"))`;
  const spelling = word === "fetch" ? "^(window.|globalThis.)?fetch$" : `^(https?|http2).${word}$`;
  return `(call_expression function: (_) @use (#match? @use "${spelling}"))`;
}

/** How much harm a fault there can do. It orders the plan, and no level lowers a standard. */
export function levelOf(signals: Signal[]): Level {
  const has = (...names: SignalName[]): boolean => signals.some(({ name }) => names.includes(name));
  return has("money", "state", "boundary") ? "A" : has("auth", "pii", "service") ? "B" : "C";
}

export function describeSignal({ evidence }: Signal): string {
  const [{ path, line, what }] = evidence as [Sighting];
  return `${path}:${line} ${what}${evidence.length > 1 ? ` (and ${evidence.length - 1} more)` : ""}`;
}
