import type { Command } from "@bundlebox/core";
import { clip, table } from "@bundlebox/lib-text";
import { npm } from "./npm.ts";

const KEYWORD = "bundlebox-plugin";

const input = { words: { type: "list", positional: true, summary: "Words to narrow the search" } } as const;

interface Found {
  name: string;
  version: string;
  description: string;
}

const command: Command<typeof input, { plugins: Found[] }> = {
  effect: "exec",
  input,

  async run({ words = [] }, host) {
    const printed = await npm(host, [
      "search",
      "--json",
      "--searchlimit=100",
      "--",
      `keywords:${KEYWORD}`,
      ...words,
    ]);
    const found = JSON.parse(printed) as (Found & { keywords?: string | string[] })[];
    // Not every registry knows the qualifier.
    const marked = found.filter(({ keywords }) => [keywords].flat().includes(KEYWORD));
    return {
      plugins: marked.map(({ name, version, description }) => ({
        name,
        version,
        description: description ?? "",
      })),
    };
  },

  render: ({ plugins }, view) =>
    plugins.length === 0
      ? `No package with the keyword ${KEYWORD} matches.`
      : `${table(plugins.map(({ name, version, description }) => [view.bold(name), version, clip(description.replaceAll(/\s+/g, " "), 100)]))}\nAnyone can publish with this keyword, and a plugin runs as you.`,
  next: ({ plugins }) => (plugins.length > 0 ? "plugins add NAME" : "plugins new verb my-plugin"),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "plugins search": typeof command;
  }
}
