import type { Command } from "@bundlebox/core";
import { count, table } from "@bundlebox/lib-text";
import { readProse } from "./read.ts";
import { findSlop, type Hit } from "./review.ts";
import { fixCommand, rowOf } from "./show.ts";

const input = {
  files: {
    type: "list",
    positional: true,
    default: ["-"],
    summary: 'Markdown or text files, or "-" for standard input',
  },
} as const;

const command: Command<typeof input, { hits: (Hit & { path: string })[] }> = {
  effect: "read",
  input,

  async run({ files }, host) {
    const hits = [];
    for (const path of files)
      hits.push(findSlop((await readProse(host, path)).text).map((hit) => ({ path, ...hit })));
    return { hits: hits.flat() };
  },

  render({ hits }, view) {
    if (hits.length === 0) return view.good("No slop.");
    const rows = hits.map((hit) => rowOf(hit.path, hit, view));
    return `${table(rows)}\n${count(hits.length, "hit")}, ${hits.filter(({ fixable }) => fixable).length} fixable.`;
  },
  exitCode: ({ hits }) => (hits.length > 0 ? 1 : 0),
  next({ hits }) {
    const path = hits.find((hit) => hit.fixable && hit.path !== "-")?.path;
    return path && fixCommand(path);
  },
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    slop: typeof command;
  }
}
