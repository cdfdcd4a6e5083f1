import { posix } from "node:path";
import { languageTitle } from "@bundlebox/kernel";
import { type IndexedFile, isTestPath } from "@bundlebox/lib-index";
import { contentsOf, isOwn, type Table } from "./table.ts";

const MOST_ROWS = 50;
/** Translations and templates often outnumber the code that a folder is about. */
const CODE_FILE_WEIGHT = 10;

interface Folder {
  path: string;
  files: IndexedFile[];
  tokens: number;
  /** Its tokens, with the project's own source counting for much more than the rest. */
  interest: number;
}

export const layout: Table = {
  summary: "The main folders, each with all that lies under it",
  columns: ["Folder", "Files", "Tokens", "Mostly"],
  inputs: ({ files }) => contentsOf(files),

  rows({ files }) {
    const folders = new Map<string, Folder>();
    for (const file of files) {
      const isSource = file.language && !isTestPath(file.path) && isOwn(file.path);
      for (let path = file.path; path !== ".";) {
        path = posix.dirname(path);
        const folder = folders.get(path) ?? { path, files: [], tokens: 0, interest: 0 };
        folders.set(path, folder);
        folder.files.push(file);
        folder.tokens += file.tokens;
        folder.interest += isSource ? file.tokens : file.tokens / 50;
      }
    }
    const parentOf = ({ path }: Folder): Folder | undefined =>
      path === "." ? undefined : folders.get(posix.dirname(path));
    // A folder that holds nothing but one other folder, as Java's do, is shown by that one.
    const mere = new Set(
      [...folders.values()].flatMap((folder) =>
        parentOf(folder)?.files.length === folder.files.length ? parentOf(folder) : [],
      ),
    );
    return [...folders.values()]
      .filter((folder) => !mere.has(folder))
      .map((folder) => ({ folder, weight: folder.interest / folder.path.split("/").length ** 2 }))
      .toSorted((a, b) => b.weight - a.weight)
      .slice(0, MOST_ROWS)
      .map(
        ({ folder }) =>
          [`${folder.path}/`, folder.files.length, folder.tokens, mainKindOf(folder.files)] as const,
      )
      .toSorted(([a], [b]) => (a === "./" || (b !== "./" && a < b) ? -1 : 1))
      .map((row) => [...row]);
  },
};

function mainKindOf(files: IndexedFile[]): string {
  const counts = new Map<string, number>();
  for (const { path, language } of files) {
    const kind = language ? languageTitle(language) : posix.extname(path) || "text";
    counts.set(kind, (counts.get(kind) ?? 0) + (language ? CODE_FILE_WEIGHT : 1));
  }
  return [...counts].toSorted((a, b) => b[1] - a[1])[0]?.[0] ?? "";
}
