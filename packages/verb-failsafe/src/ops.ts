import type { Command } from "@bundlebox/core";
import { maskData } from "@bundlebox/lib-secrets";
import { table } from "@bundlebox/lib-text";
import { type Playbook, PLAYBOOK_FILE, readPlaybook } from "./playbook.ts";

const command: Command<Record<string, never>, Playbook> = {
  effect: "read",
  run: async (_input, host) => maskData(await readPlaybook(host)),

  render: ({ ops }, view) =>
    table(
      ops.map(({ id, cmd, why, destructive }) => [
        id,
        destructive ? view.bad("destructive") : "",
        `${cmd}${why && `\n${view.dim(why)}`}`,
      ]),
    ) || `${PLAYBOOK_FILE} has no operations.`,
  next: () => "failsafe",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "failsafe ops": typeof command;
  }
}
