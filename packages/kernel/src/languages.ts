import fs from "node:fs";

interface Language {
  title: string;
  extensions: string[];
  queries: string[];
  /** Kinds of node at and below which no pattern starts. The native kernel saves time by not looking there. */
  opaque?: string[];
  /** Comments start with `#`, and not as in C. */
  hasHashComments?: boolean;
}

const LANGUAGES: Record<string, Language> = {
  javascript: {
    title: "JavaScript",
    extensions: ["js", "jsx", "mjs", "cjs"],
    queries: ["ecmascript", "javascript"],
  },
  typescript: {
    title: "TypeScript",
    extensions: ["ts", "mts", "cts"],
    queries: ["ecmascript", "typescript"],
  },
  tsx: { title: "TypeScript", extensions: ["tsx"], queries: ["ecmascript", "typescript"] },
  python: {
    title: "Python",
    extensions: ["py", "pyi"],
    queries: ["python"],
    hasHashComments: true,
    opaque: [
      "expression_statement",
      "return_statement",
      "assert_statement",
      "raise_statement",
      "parameters",
      "decorator",
      "argument_list",
      "with_clause",
      "call",
      "attribute",
      "comparison_operator",
      "boolean_operator",
      "not_operator",
      "dotted_name",
      "type",
    ],
  },
  go: { title: "Go", extensions: ["go"], queries: ["go"] },
  rust: { title: "Rust", extensions: ["rs"], queries: ["rust"] },
  java: { title: "Java", extensions: ["java"], queries: ["java"] },
  c: { title: "C/C++", extensions: ["c"], queries: ["c"] },
  // A header may be either language, and the C++ grammar reads both.
  cpp: {
    title: "C/C++",
    extensions: ["h", "cc", "cpp", "cxx", "hh", "hpp", "hxx", "inl", "ipp"],
    queries: ["c", "cpp"],
  },
  c_sharp: { title: "C#", extensions: ["cs"], queries: ["c_sharp"] },
  ruby: {
    title: "Ruby",
    extensions: ["rb", "rake", "gemspec", "ru"],
    queries: ["ruby"],
    hasHashComments: true,
  },
  php: { title: "PHP", extensions: ["php"], queries: ["php"] },
};

const BY_EXTENSION = new Map(
  Object.entries(LANGUAGES).flatMap(([name, { extensions }]) =>
    extensions.map((extension) => [extension, name] as const),
  ),
);

export function languageOf(path: string): string | undefined {
  const dot = path.lastIndexOf(".");
  return dot < 0 ? undefined : BY_EXTENSION.get(path.slice(dot + 1).toLowerCase());
}

export function languageTitle(language: string): string {
  return LANGUAGES[language]?.title ?? language;
}

export function hasHashComments(language = ""): boolean {
  return LANGUAGES[language]?.hasHashComments ?? false;
}

let queryTexts: Record<string, string> | undefined;

/** The query text of each language. */
export function readQueries(): Record<string, string> {
  const textOf = (queries: string[]): string => queries.map(readQuery).join("\n");
  return (queryTexts ??= Object.fromEntries(
    Object.entries(LANGUAGES).map(([name, { queries }]) => [name, textOf(queries)]),
  ));
}

export function opaqueNodes(): Record<string, string[]> {
  return Object.fromEntries(Object.entries(LANGUAGES).map(([name, { opaque = [] }]) => [name, opaque]));
}

function readQuery(name: string): string {
  return fs.readFileSync(new URL(`../queries/${name}.scm`, import.meta.url), "utf8");
}
