import fs from "node:fs";

const LANGUAGES: Record<string, { title: string; extensions: string[]; queries: string[] }> = {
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
  python: { title: "Python", extensions: ["py", "pyi"], queries: ["python"] },
  go: { title: "Go", extensions: ["go"], queries: ["go"] },
  rust: { title: "Rust", extensions: ["rs"], queries: ["rust"] },
  java: { title: "Java", extensions: ["java"], queries: ["java"] },
  c: { title: "C", extensions: ["c"], queries: ["c"] },
  // A header may be either language, and the C++ grammar reads both.
  cpp: {
    title: "C++",
    extensions: ["h", "cc", "cpp", "cxx", "hh", "hpp", "hxx", "inl", "ipp"],
    queries: ["c", "cpp"],
  },
  c_sharp: { title: "C#", extensions: ["cs"], queries: ["c_sharp"] },
  ruby: { title: "Ruby", extensions: ["rb", "rake", "gemspec", "ru"], queries: ["ruby"] },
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

/** The query text of each language. */
export function readQueries(): Record<string, string> {
  const textOf = (queries: string[]): string => queries.map(readQuery).join("\n");
  return Object.fromEntries(Object.entries(LANGUAGES).map(([name, { queries }]) => [name, textOf(queries)]));
}

function readQuery(name: string): string {
  return fs.readFileSync(new URL(`../queries/${name}.scm`, import.meta.url), "utf8");
}
