import { type Command, UserError } from "@bundlebox/core";
import { readInput } from "@bundlebox/lib-input";
import { count, decodeText, table } from "@bundlebox/lib-text";
import { openStore, tapeOn } from "@bundlebox/lib-turn/internal";
import { readExport } from "./read-export.ts";

const MAX_BYTES = 500 * 1024 * 1024;
const BATCH = 1000;

const input = {
  file: {
    type: "string",
    positional: true,
    required: true,
    summary: 'An export in the jsonl format, or "-" for standard input',
  },
  prefix: { type: "string", default: "", summary: "Put this before each tape's name" },
} as const;

const command: Command<typeof input, { tapes: { name: string; added: number }[] }> = {
  effect: "read",
  input,

  async run({ file, prefix }, host) {
    const exported = readExport(
      file === "-" ? "Standard input" : file,
      decodeText(await readInput(host, file, MAX_BYTES)),
    );
    const store = await openStore(host);
    const additions = await Promise.all(
      [...exported].map(async ([name, items]) => {
        const tape = tapeOn(host, store, prefix + name);
        const [shared] = await tape.read({ before: items.length + 1, newestFirst: true, limit: 1 });
        const same = shared && items[shared.id - 1];
        if (shared && (same?.time !== shared.time || same.kind !== shared.kind))
          throw new UserError(
            `The tape ${tape.name} here has another history.`,
            "Import beside it with --prefix. Nothing was imported.",
          );
        return { tape, items: items.slice(shared?.id ?? 0) };
      }),
    );
    for (const { tape, items } of additions)
      for (let at = 0; at < items.length; at += BATCH) await tape.append(...items.slice(at, at + BATCH));
    return { tapes: additions.map(({ tape, items }) => ({ name: tape.name, added: items.length })) };
  },

  render: ({ tapes }) =>
    table(tapes.map(({ name, added }) => [name, `${count(added, "entry", "entries")} added`])),
  next: () => "tape list",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "tape import": typeof command;
  }
}
