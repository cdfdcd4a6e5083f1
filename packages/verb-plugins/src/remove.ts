import fs from "node:fs";
import { type PlannedCommand, suggest, UserError } from "@bundlebox/core";
import { readPackage } from "@bundlebox/core/internal";
import { npm, pluginsFolder } from "./npm.ts";
import { isWrapper } from "./servers/settings.ts";

const input = {
  name: { type: "string", positional: true, required: true, summary: "The plugin's name" },
} as const;

interface Removal {
  name: string;
  /** Set for the commands of an MCP server, which npm does not manage. */
  folder?: string;
}

const command: PlannedCommand<typeof input, Removal, Removal> = {
  effect: "write",
  input,

  plan({ name }, host) {
    const added = readPackage(pluginsFolder(host), "user").dependencies;
    if (added.includes(name)) return { name };
    const plugin = host.plugins.find((each) => each.name === name);
    if (plugin?.source === "user" && isWrapper(plugin.folder)) return { name, folder: plugin.folder };
    if (!plugin) {
      const own = host.plugins.filter(({ source }) => source === "user").map((each) => each.name);
      throw new UserError(`There is no plugin "${name}".`, suggest(name, [...new Set([...added, ...own])]));
    }
    throw plugin.source === "distribution"
      ? new UserError(
          `${name} comes with ${host.bin}.`,
          `"${host.bin} plugins new distribution" makes a binary without it.`,
        )
      : new UserError(
          `${name} was not added with "plugins add".`,
          `It is in ${plugin.folder}. Remove it the way that it came.`,
        );
  },
  renderPlan: ({ name }) => `To remove ${name}. Its config and its records stay.`,
  nextAfterPlan: ({ name }) => `plugins remove ${name} --apply`,

  async apply(removal, host) {
    if (removal.folder) fs.rmSync(removal.folder, { recursive: true });
    else await npm(host, ["uninstall", "--ignore-scripts", "--", removal.name]);
    return removal;
  },
  render: ({ name }) => `Removed ${name}.`,
  next: () => "plugins list",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "plugins remove": typeof command;
  }
}
