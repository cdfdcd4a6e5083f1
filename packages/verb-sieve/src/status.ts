import type { Command } from "@bundlebox/core";
import { count, number } from "@bundlebox/lib-text";

interface Status {
  enabled: boolean;
  outputs: number;
  /** In characters. The difference is no saving: the agent may have cut the output itself, or gone back for it. */
  before: number;
  after: number;
}

const command: Command<{}, Status> = {
  effect: "read",

  run(_input, { ledger, config }) {
    const cuts = ledger
      .read({ types: ["agent.answered"] })
      .flatMap(({ data }) => (data.plugin === "@bundlebox/verb-sieve" ? data : []));
    return {
      enabled: config.sieve.enabled,
      outputs: cuts.length,
      before: cuts.reduce((sum, { replaced = 0 }) => sum + replaced, 0),
      after: cuts.reduce((sum, { characters }) => sum + characters, 0),
    };
  },

  render: ({ enabled, outputs, before, after }) =>
    [
      enabled
        ? "The sieve is on."
        : 'The sieve is off. { "sieve": { "enabled": true } } in your config turns it on.',
      ...(outputs > 0
        ? [`It has cut ${count(outputs, "output")} from ${number(before)} characters to ${number(after)}.`]
        : []),
    ].join("\n"),
  next: () => "sieve check <file>",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "sieve status": typeof command;
  }
}
