import { resolveCommit, tryGit } from "@bundlebox/lib-git";
import { contentsOf, type Table } from "./table.ts";

const COMMITS_READ = 500;
const MOST_ROWS = 40;

export const hot: Table = {
  summary: `The code files changed most often in the last ${COMMITS_READ} commits`,
  columns: ["File", "Commits", "Importers", "Tokens"],
  inputs: async ({ files }, host) => [
    await resolveCommit(host, "HEAD"),
    contentsOf(files.filter(({ language }) => language)),
  ],

  async rows(index, host) {
    if (!(await resolveCommit(host, "HEAD"))) return [];
    const log = ["log", `-${COMMITS_READ}`, "--no-merges", "--no-renames", "--name-only", "--format=", "-z"];
    const [{ stdout }, graph] = await Promise.all([tryGit(host, log), index.imports()]);
    const changed = stdout.toString().split("\0");
    const commits = new Map<string, number>();
    for (const path of changed)
      if (index.file(path)?.language) commits.set(path, (commits.get(path) ?? 0) + 1);
    return [...commits]
      .toSorted(
        ([a, timesA], [b, timesB]) => timesB - timesA || graph.importerCount(b) - graph.importerCount(a),
      )
      .slice(0, MOST_ROWS)
      .map(([path, times]) => [path, times, graph.importerCount(path), index.file(path)?.tokens ?? 0]);
  },
};
