import type { Command } from "@bundlebox/core";
import { table } from "@bundlebox/lib-text";
import type { Bars } from "./bars.ts";
import { measureTree } from "./survey.ts";

const command: Command<Record<never, never>, { bars: Bars }> = {
  effect: "read",
  run: async (_, host) => ({ bars: (await measureTree(host)).bars }),
  render: ({ bars }, view) =>
    table([
      ["rule", "bar", "median", "times", "floor", "measures"].map((word) => view.dim(word)),
      ...Object.entries(bars).map(([rule, { bar, median, multiple, floor, measures }]) =>
        [rule, view.bold(String(bar)), median ?? "unknown", multiple, floor, measures].map(String),
      ),
    ]),
  next: () => "oversight",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "oversight thresholds": typeof command;
  }
}
