// Worktrees share one exclude file, so each keeps a block of its own in it.
import fs from "node:fs";
import path from "node:path";
import type { Host } from "@bundlebox/core";
import { fingerprint } from "@bundlebox/lib-files";
import { git } from "@bundlebox/lib-git";
import { readFile, realPathOf } from "./disk.ts";
import type { Edit } from "./formats/format.ts";
import { block } from "./formats/text.ts";

export interface Exclusions {
  file: string;
  /** This checkout's block, listing these files. */
  blockOf(files: string[]): Edit;
  /** The blocks of worktrees that have been removed. */
  abandoned: Edit[];
  lists(file: string): boolean;
}

export function relativeTo(root: string, file: string): string {
  return path.relative(root, file).replaceAll(path.sep, "/");
}

export async function exclusionsOf(host: Host): Promise<Exclusions> {
  const [own = "", common = ""] = (await git(host, ["rev-parse", "--git-dir", "--git-common-dir"]))
    .split("\n")
    .map((folder) => realPathOf(path.resolve(host.root, folder)));
  const file = realPathOf(path.join(common, "info", "exclude"));
  const text = readFile(file, false) ?? "";
  const empty = { type: "block", file, text: "", comment: "hash" } as const;
  // Git's name for a worktree outlasts a move.
  const ours = { ...empty, label: own === common ? undefined : fingerprint(path.basename(own)) };
  const worktrees = path.join(common, "worktrees");
  const live = (fs.existsSync(worktrees) ? fs.readdirSync(worktrees) : []).map((name) => fingerprint(name));
  const lineOf = (made: string): string => `/${relativeTo(host.root, made)}`;
  return {
    file,
    blockOf: (files) => ({ ...ours, text: files.map(lineOf).toSorted().join("\n") }),
    abandoned: [...text.matchAll(/^# bundlebox:start ([\w-]+)/gm)]
      .filter(([, label = ""]) => !live.includes(label))
      .map(([, label]) => ({ ...empty, label })),
    lists: (made) => block.strip(text, ours).found.some((body) => ` ${body} `.includes(` ${lineOf(made)} `)),
  };
}
