import type { Command } from "@bundlebox/core";
import type { Graph } from "@bundlebox/expert-bridge";
import { listSome, table } from "@bundlebox/lib-text";
import { learnGraph } from "./learning.ts";

const command: Command<Record<never, never>, Graph> = {
  effect: "read",
  run: (_input, host) => learnGraph(host),

  render({ nodes, edges }, view) {
    if (nodes.length === 0) return "not enough evidence: no stage or script has run.";
    const rows = nodes.map(({ verb, runs, useful, failed, seconds }) => [
      verb,
      ...[runs, useful, failed, seconds.toFixed(1)].map(String),
      listSome(
        edges.flatMap(({ from, to, share }) => (from === verb ? `${to} ${Math.round(share * 100)}%` : [])),
        3,
      ),
    ]);
    return table([
      ["stage", "runs", "new results", "failed", "seconds", "followed by"].map(view.dim),
      ...rows,
    ]);
  },
  next: () => "buckmaster model",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "buckmaster graph": typeof command;
  }
}
