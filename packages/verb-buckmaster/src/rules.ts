import type { Command } from "@bundlebox/core";
import { askExpert, type Operations } from "@bundlebox/expert-bridge";
import { table } from "@bundlebox/lib-text";

const command: Command<Record<never, never>, Operations["rules"]["result"]> = {
  effect: "read",
  run: (_input, host) => askExpert(host, "rules", {}),
  render: ({ rules }, view) =>
    table(rules.map(({ name, when, concludes }) => [view.dim(name), `${when} → ${concludes}`])),
  next: () => "buckmaster recommend",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "buckmaster rules": typeof command;
  }
}
