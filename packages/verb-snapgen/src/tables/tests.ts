import { posix } from "node:path";
import { groupBy, type Index, isTestPath } from "@bundlebox/lib-index";
import { listSome } from "@bundlebox/lib-text";
import { filesUsedBy } from "../reach.ts";
import { contentsOf, ownFiles, type Table } from "./table.ts";

const MOST_SUBJECTS = 4;

export const tests: Table = {
  summary: "Each test file, with the source that it is named after or imports",
  columns: ["Test", "Source"],
  inputs: ({ files }) => contentsOf(files),

  async rows(index) {
    const graph = await index.imports();
    const sourcesByStem = stemsOf(index);
    return ownFiles(index, ({ path, language, lines }) => language && lines > 0 && isTestPath(path)).flatMap(
      ({ path }) => {
        const used = filesUsedBy(graph, path).filter((file) => !isTestPath(file));
        const namesakes = (sourcesByStem.get(stemOf(path)) ?? []).filter(
          (file, _, all) =>
            all.length === 1 || used.includes(file) || posix.dirname(file) === posix.dirname(path),
        );
        // What few others import says most about a test.
        const rarestFirst = used.toSorted((a, b) => graph.importerCount(a) - graph.importerCount(b));
        const subjects = [...new Set([...namesakes, ...rarestFirst])];
        return looksLikeTest(path) ? [[path, listSome(subjects, MOST_SUBJECTS)]] : [];
      },
    );
  },
};

const TEST_AFFIX = /^test[_-]|[._-](?:tests?|spec|e2e)$|(?:Tests?|IT)$|^tests?$/;

/** Python's runners collect files by name. In other languages, any file in a test folder may be run. */
function looksLikeTest(path: string): boolean {
  return !path.endsWith(".py") || TEST_AFFIX.test(posix.parse(path).name);
}

function stemOf(path: string): string {
  const { name, ext } = posix.parse(path);
  return name.replace(TEST_AFFIX, "") + ext.replace(/^\.[cm]?[jt]sx?$/, ".js");
}

function stemsOf({ files }: Index): Map<string, string[]> {
  const sources = files.flatMap(({ path, language }) =>
    language && !isTestPath(path) && !stemOf(path).startsWith(".") ? path : [],
  );
  return groupBy(sources, stemOf);
}
