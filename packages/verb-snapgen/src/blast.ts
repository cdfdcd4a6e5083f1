import { type Command, type Host, UserError } from "@bundlebox/core";
import { resolvePaths } from "@bundlebox/lib-brief";
import { changesBetween, resolveCommit, tryGit, uncommittedPaths } from "@bundlebox/lib-git";
import { isTestPath, openIndex } from "@bundlebox/lib-index";
import { count, indent, listSome, number, table } from "@bundlebox/lib-text";
import { usersIn } from "./users.ts";

const MOST_SHOWN = 20;

const input = {
  paths: {
    type: "list",
    positional: true,
    summary: "Files or folders; your uncommitted changes if none is given",
  },
  since: { type: "string", summary: "Add what has changed since this branch left that commit" },
} as const;

interface Reached {
  path: string;
  /** 1 for a file that uses a changed one directly. */
  depth: number;
  via: string;
}

interface Blast {
  changed: string[];
  /** Nearest first. */
  files: Reached[];
  tests: Reached[];
}

const command: Command<typeof input, Blast> = {
  effect: "read",
  input,

  async run({ paths = [], since }, host) {
    const index = await openIndex(host);
    const base = since === undefined ? await resolveCommit(host, "HEAD") : await forkPoint(host, since);
    const committed = since !== undefined && base ? await changesBetween(host, base, "HEAD") : [];
    const edited = paths.length > 0 ? resolvePaths(host, index, paths) : await uncommittedPaths(host);
    const changed = [...new Set([...edited, ...committed.map(({ path }) => path)])].toSorted();

    // Only the tree that still had a deleted file knows who imported it.
    const present = new Set(index.paths);
    const usersOf = await usersIn(index);
    const formerUsersOf =
      base && changed.some((path) => !present.has(path))
        ? await usersIn(await openIndex(host, base))
        : usersOf;
    const queue: Reached[] = changed.map((path) => ({ path, depth: 0, via: "" }));
    const seen = new Set(changed);
    for (const { path: via, depth } of queue) {
      for (const path of await (present.has(via) ? usersOf : formerUsersOf)(via)) {
        if (present.has(path) && !seen.has(path)) queue.push({ path, depth: depth + 1, via });
        seen.add(path);
      }
    }
    const reached = queue.slice(changed.length);
    return {
      changed,
      files: reached.filter(({ path }) => !isTestPath(path)),
      tests: reached.filter(({ path }) => isTestPath(path)),
    };
  },

  render({ changed, files, tests }, view) {
    if (changed.length === 0) return "Nothing has changed. Name some files, or give --since a branch.";
    const section = (title: string, reached: Reached[]): string => {
      const direct = reached.filter(({ depth }) => depth === 1).length;
      if (reached.length === 0) return `${view.bold(title)}  none imports it`;
      const rows = reached
        .slice(0, MOST_SHOWN)
        .map(({ path, depth, via }) => [
          path,
          depth > 1 || changed.length > 1 ? view.dim(`uses ${via}`) : "",
        ]);
      const more =
        reached.length > MOST_SHOWN
          ? `\nand ${number(reached.length - MOST_SHOWN)} more, which --json lists`
          : "";
      return `${view.bold(title)}  ${number(direct)} directly, ${number(reached.length - direct)} through others\n${indent(table(rows) + more)}`;
    };
    return [
      `${count(changed.length, "file")}: ${listSome(changed)}`,
      section("Source", files),
      section("Tests", tests),
    ].join("\n\n");
  },
  next: ({ changed }) => (changed.length > 0 ? "gates run" : undefined),
};

async function forkPoint(host: Host, since: string): Promise<string> {
  const commit = await resolveCommit(host, since);
  if (!commit)
    throw new UserError(`"${since}" is not a commit here.`, "Give --since a branch, a tag or a commit.");
  const { ok, stdout } = await tryGit(host, ["merge-base", commit, "HEAD"]);
  return ok ? stdout.toString().trim() : commit;
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "snapgen blast": typeof command;
  }
}
