import type { Command } from "@bundlebox/core";
import type { OutcomeModel } from "@bundlebox/lib-learning";
import { table } from "@bundlebox/lib-text";
import { learnModel } from "./learning.ts";

const command: Command<Record<never, never>, OutcomeModel> = {
  effect: "read",
  run: (_input, host) => learnModel(host),

  render: ({ steers, why, logLoss, weights }, view) =>
    [
      `The model ${steers ? view.good("may skip optional stages") : "skips nothing"}: ${why}.`,
      logLoss && `Log loss on those: ${logLoss.model}, against ${logLoss.baseRate} for the base rate.`,
      table(Object.entries(weights).map(([name, weight]) => [view.dim(name), weight.toFixed(2)])),
    ]
      .filter(Boolean)
      .join("\n"),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "buckmaster model": typeof command;
  }
}
