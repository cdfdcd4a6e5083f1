import type { Command, Plugin, PluginProblem } from "@bundlebox/core";
import { count, table } from "@bundlebox/lib-text";
import { describeProvided, providedBy, type Provides } from "./provided.ts";

const input = {
  all: { type: "boolean", default: false, summary: "Also list the distribution's own" },
} as const;

interface Listing {
  plugins: (Omit<Plugin, "manifest"> & { provides: Provides })[];
  /** How many of the distribution's are left out. */
  hidden: number;
  problems: readonly PluginProblem[];
}

const command: Command<typeof input, Listing> = {
  effect: "read",
  input,

  run({ all }, host) {
    const plugins = host.plugins
      .filter(({ source }) => all || source !== "distribution")
      .map(({ manifest, ...rest }) => ({ ...rest, provides: providedBy(manifest) }));
    return { plugins, hidden: host.plugins.length - plugins.length, problems: host.problems };
  },

  render({ plugins, hidden }, view) {
    const rows = plugins.map(({ name, version, source, provides }) => [
      view.bold(name),
      version,
      source,
      view.dim(describeProvided(provides)),
    ]);
    const rest = hidden > 0 ? `\n${count(hidden, "plugin")} came with ${view.bin}; --all lists them.` : "";
    return (table(rows) || "You have added no plugin.") + rest;
  },
  next: () => "plugins search",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "plugins list": typeof command;
  }
}
