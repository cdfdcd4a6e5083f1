import type { Command } from "@bundlebox/core";
import { inDeclaredOrder } from "@bundlebox/core/internal";
import { table } from "@bundlebox/lib-text";

const command: Command<{}, { hooks: { name: string; plugins: string[] }[] }> = {
  effect: "read",

  run(_input, { plugins }) {
    const names = new Set(plugins.flatMap(({ manifest }) => Object.keys(manifest.taps ?? {})));
    return {
      hooks: [...names].toSorted().map((name) => ({
        name,
        plugins: inDeclaredOrder(name, plugins).map(({ plugin }) => plugin.name),
      })),
    };
  },

  render: ({ hooks }, view) =>
    table(
      hooks.flatMap(({ name, plugins }) =>
        plugins.map((plugin, at) => [view.bold(at === 0 ? name : ""), plugin]),
      ),
    ),
  next: () => "plugins list --all",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "plugins hooks": typeof command;
  }
}
