import type { PlannedCommand } from "@bundlebox/core";
import { indent } from "@bundlebox/lib-text";
import { schedulerFor } from "./choose.ts";

const NONE = "This checkout has no schedule.";

const command: PlannedCommand<Record<never, never>, { line: string | null }, { removed: boolean }> = {
  effect: "write",
  plan: (_input, host) => ({ line: schedulerFor(host).installed() ?? null }),
  renderPlan: ({ line }) => (line ? `To remove:\n${indent(line)}` : NONE),
  nextAfterPlan: ({ line }) => (line ? "cron remove --apply" : undefined),

  apply({ line }, host) {
    if (line) schedulerFor(host).remove();
    return { removed: line !== null };
  },
  render: ({ removed }) => (removed ? "The schedule is removed." : ""),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "cron remove": typeof command;
  }
}
