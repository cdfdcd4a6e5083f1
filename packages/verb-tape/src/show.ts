import { type Command, UserError } from "@bundlebox/core";
import type { TapeEntry } from "@bundlebox/lib-turn";
import { chooseTape, TAPE_INPUT, typed } from "./choose.ts";
import { describeEntry } from "./describe.ts";

const LONGEST_SHOWN = 2000;

const input = {
  tape: { ...TAPE_INPUT, positional: true },
  anchor: { type: "string", summary: "The view from this anchor until the next" },
  all: { type: "boolean", default: false, summary: "Entries of every kind, across anchors" },
  id: { type: "integer", min: 1, summary: "One entry, whole" },
  limit: {
    type: "integer",
    min: 1,
    max: 100_000,
    default: 200,
    summary: "The most entries to show, counted from the end",
  },
} as const;

interface Shown {
  tape: string;
  entries: TapeEntry[];
  hasEarlier: boolean;
}

const command: Command<typeof input, Shown> = {
  effect: "read",
  input,

  async run({ tape: name, anchor, all, id, limit }, host) {
    const { tape } = await chooseTape(host, name);
    if (id !== undefined) {
      const entries = await tape.read({ after: id - 1, limit: 1 });
      if (entries.length === 0)
        throw new UserError(
          `The tape ${tape.name} has no entry ${id}.`,
          "Pass --all to see those that it has.",
        );
      return { tape: tape.name, entries, hasEarlier: false };
    }
    const view = all ? undefined : await tape.view(anchor);
    const entries = view
      ? [...(view.anchor ? [view.anchor] : []), ...view.entries]
      : (await tape.read({ newestFirst: true, limit: limit + 1 })).toReversed();
    return { tape: tape.name, entries: entries.slice(-limit), hasEarlier: entries.length > limit };
  },

  render: ({ tape, entries, hasEarlier }, view) =>
    [
      view.bold(tape) + (hasEarlier ? ", without its earlier entries (--limit)" : ""),
      ...entries.map((entry) =>
        describeEntry(entry, entries.length === 1 ? Infinity : LONGEST_SHOWN, view.dim),
      ),
    ].join("\n"),
  next: ({ tape }) => `chat --tape ${typed(tape)}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "tape show": typeof command;
  }
}
