import {
  type Index,
  type IndexedFile,
  isDocumentPath,
  isTestPath,
  readMaskedLines,
} from "@bundlebox/lib-index";
import { contentsOf, ownFiles, type Table } from "./table.ts";

const LINES_SEARCHED = 40;
/** Front matter, a Markdown or AsciiDoc heading, an underlined one, or HTML's. */
const TITLE =
  /^title: *["']?(.+?)["']?$|^[#=]{1,3} +([^=\n].*)$|^([^\n]*\p{L}.*)\n(?:={3,}|-{4,}|~{3,})$|<h1[^>]*>([^<]+)</mu;

/** Most `.txt` files outside a docs folder are data. */
const documents = (index: Index): IndexedFile[] =>
  ownFiles(
    index,
    ({ path }) =>
      isDocumentPath(path) &&
      !isTestPath(path) &&
      !path.startsWith(".changeset/") &&
      (!path.endsWith(".txt") || /(?:^|\/)(?:docs?\/(?!.*(?:requirements|CMakeLists))|readme)/i.test(path)),
  );

export const docs: Table = {
  summary: "Each document with its title",
  columns: ["Document", "Tokens", "Title"],
  inputs: (index) => contentsOf(documents(index)),

  async rows(index) {
    const files = documents(index);
    const lines = await readMaskedLines(
      index,
      files.map(({ path }) => path),
    );
    return files.map(({ path, tokens }) => {
      const opening = lines.get(path)?.slice(0, LINES_SEARCHED).join("\n") ?? "";
      return [path, tokens, TITLE.exec(opening)?.slice(1).find(Boolean)?.trim() ?? ""];
    });
  },
};
