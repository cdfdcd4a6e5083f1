import { declarationsIn, type Index, type IndexedFile, isTestPath } from "@bundlebox/lib-index";
import { contentsOf, ownFiles, type Table } from "./table.ts";

const sources = (index: Index): IndexedFile[] =>
  ownFiles(index, ({ path, language }) => language && !isTestPath(path));

export const symbols: Table = {
  summary: "Each declaration outside tests and function bodies; search it, since it is long",
  columns: ["Name", "Kind", "Place"],
  inputs: (index) => contentsOf(sources(index)),
  rows: (index) =>
    sources(index)
      .flatMap(declarationsIn)
      .filter(
        ({ owners }) =>
          !owners.some(({ kind, name }) => kind === "function" || kind === "method" || name === "tests"),
      )
      .map(({ name, kind, path, nameLine, owner, owners }) => {
        const isMember = owner && (kind === "method" || owners.at(-1)?.kind !== "module");
        return [isMember ? `${owner}.${name}` : name, kind, `${path}:${nameLine}`];
      }),
};
