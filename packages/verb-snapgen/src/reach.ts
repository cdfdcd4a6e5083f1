// Which files can use which, beyond what an import statement spells out.
import { posix } from "node:path";
import { termId, termsOf } from "@bundlebox/kernel";
import type { ImportGraph, IndexedFile } from "@bundlebox/lib-index";

/** The files that a file imports from, with each name followed through re-exports to its declaration. */
export function filesUsedBy(graph: ImportGraph, path: string): string[] {
  const used = graph
    .importsOf(path)
    .flatMap(({ files, form, members }) =>
      files.flatMap((file) =>
        form === "named" && members.length > 0
          ? members.map(({ name }) => graph.originOf(file, name)?.path ?? file)
          : file,
      ),
    );
  return [...new Set(used)].filter((file) => file !== path);
}

/** Files of one scope see each other with no import. C# has no import of a file, so all of it is one scope. */
export function scopeOf({ path, language }: IndexedFile): string | undefined {
  const folder = posix.dirname(path);
  if (language === "go") return `go ${folder}`;
  if (language === "java") return `java ${folder.replace(/(^|\/)src\/\w+\/java(?=\/|$)/, "$1")}`;
  if (language === "php") return `php ${folder}`;
  return language === "c_sharp" ? language : undefined;
}

/** A quick test from the index, which never misses a file that holds the name as a word. */
export function mayMention(name: string): (file: IndexedFile) => boolean {
  const ids = termsOf(name).map(termId);
  return ({ terms }) =>
    ids.every((id) => {
      let [low, high] = [0, terms.length / 2];
      while (low < high) {
        const middle = (low + high) >> 1;
        if ((terms[middle * 2] ?? 0) < id) low = middle + 1;
        else high = middle;
      }
      return terms[low * 2] === id;
    });
}

export function wordPattern(names: string[]): RegExp {
  const escaped = names.map((name) => name.replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  return new RegExp(`(?<![\\w$])(?:${escaped.join("|")})(?![\\w$])`);
}

export function isComment(line: string, { language }: IndexedFile): boolean {
  if (language === "python" || language === "ruby") return /^\s*#/.test(line);
  return /^\s*(?:\/\/|\/\*|\*(?:\s|\/|$))/.test(line);
}
