import type { Command, Host } from "@bundlebox/core";
import { readCheckoutFile } from "@bundlebox/lib-git";
import { commandLine } from "@bundlebox/lib-process";
import { count, table } from "@bundlebox/lib-text";
import { digestOf, normalText } from "./source.ts";
import { readWorld, type World, worldIds } from "./world.ts";

interface Listed {
  id: string;
  persona: string;
  source: string;
  /** Whether the document is still as it was read. `unknown` when it is not a file of the repository. */
  state: "fresh" | "stale" | "unknown";
  capabilities: number;
  rules: number;
}

const command: Command<Record<string, never>, { worlds: Listed[] }> = {
  effect: "read",

  async run(_input, host) {
    const worlds = await Promise.all(worldIds(host).map((id) => readWorld(host, id)));
    return {
      worlds: worlds.map((world) => ({
        id: world.id,
        persona: world.persona,
        source: world.source.name,
        state: stateOf(host, world),
        capabilities: world.capabilities.length,
        rules: world.rules.length,
      })),
    };
  },

  render: ({ worlds }, view) =>
    table(
      worlds.map(({ id, source, state, capabilities, rules }) => [
        id,
        count(capabilities, "capability", "capabilities"),
        count(rules, "rule"),
        `from ${source}${state === "stale" ? view.warn(", which has changed") : ""}`,
      ]),
    ) || "There is no world yet.",
  next({ worlds }) {
    const stale = worlds.find(({ state }) => state === "stale");
    return stale
      ? `genesis ${commandLine([stale.source])}`
      : worlds[0]
        ? `genesis plan --world ${worlds[0].id}`
        : "genesis PRD.md";
  },
};

function stateOf({ root }: Host, { source }: World): Listed["state"] {
  const text = source.path === null ? undefined : readCheckoutFile(root, source.path);
  if (text === undefined) return "unknown";
  return digestOf(normalText(text)) === source.digest ? "fresh" : "stale";
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "genesis list": typeof command;
  }
}
