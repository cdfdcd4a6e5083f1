import { declarationsIn, type Index, type IndexedFile, isTestPath } from "@bundlebox/lib-index";
import { filesUsedBy, scopeOf } from "./reach.ts";
import { isComment } from "./words.ts";

/** A file's users import it, import its names through a re-export, or share its scope and use one of its names. */
export async function usersIn(index: Index): Promise<(path: string) => Promise<string[]>> {
  const graph = await index.imports();
  const throughReexports = new Map<string, string[]>();
  const scopes = new Map<string, IndexedFile[]>();
  for (const file of index.files) {
    const scope = scopeOf(file);
    if (scope) add(scopes, scope, file);
    else if (file.language)
      for (const used of filesUsedBy(graph, file.path)) add(throughReexports, used, file.path);
  }

  const wordsByScope = new Map<string, Map<string, string[]>>();
  const neighboursUsing = async (file: IndexedFile | undefined): Promise<string[]> => {
    const scope = file && scopeOf(file);
    if (!file || !scope) return [];
    const words = wordsByScope.get(scope) ?? (await filesByWord(index, scopes.get(scope) ?? []));
    wordsByScope.set(scope, words);
    return declarationsIn(file)
      .filter(({ kind, owners }) => kind !== "module" && owners.every((owner) => owner.kind === "module"))
      .flatMap(({ name, owner, kind }) => {
        const holders = words.get(name) ?? [];
        // Many types have a method of the same name, so a file must name the type too.
        return owner && kind === "method"
          ? holders.filter((path) => words.get(owner)?.includes(path))
          : holders;
      });
  };

  return async (path) => [
    ...graph.importersOf(path),
    ...(throughReexports.get(path) ?? []),
    // Source cannot see what a test declares, though they share a package.
    ...(await neighboursUsing(index.file(path))).filter((user) => isTestPath(user) || !isTestPath(path)),
  ];
}

async function filesByWord(index: Index, files: IndexedFile[]): Promise<Map<string, string[]>> {
  const texts = await index.read(files.map(({ path }) => path));
  const words = new Map<string, string[]>();
  for (const [at, file] of files.entries()) {
    const code = (texts[at] ?? "").split("\n").filter((line) => !isComment(line, file));
    for (const word of new Set(code.join("\n").match(/[\p{L}\p{N}_]+/gu))) add(words, word, file.path);
  }
  return words;
}

function add<Item>(groups: Map<string, Item[]>, key: string, item: Item): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}
