import fs from "node:fs";
import path from "node:path";
import { messageOf, type PlannedCommand, UserError } from "@bundlebox/core";
import { count } from "@bundlebox/lib-text";
import { openStore } from "@bundlebox/lib-turn/internal";
import { chooseTape, newestFirst } from "./choose.ts";
import { fileNameOf, jsonLines, writeLines } from "./jsonl.ts";
import { otlpLines } from "./otlp.ts";

const LONGEST_PRINTED = 128 * 1024 * 1024;

const FORMATS = {
  jsonl: { lines: jsonLines, ending: ".jsonl" },
  otlp: { lines: otlpLines, ending: ".otlp.jsonl" },
};

const input = {
  tape: { type: "string", positional: true, summary: "One tape; all if none is given" },
  format: {
    type: "string",
    choices: ["jsonl", "otlp"],
    default: "jsonl",
    summary: "Our own lines, or OpenTelemetry traces",
  },
  out: { type: "string", summary: "A folder to write a file for each tape in, instead of standard output" },
} as const;

interface Plan {
  tapes: string[];
  format: keyof typeof FORMATS;
  folder?: string;
}

const command: PlannedCommand<typeof input, Plan, { files: string[]; text?: string }> = {
  effect: "write",
  atOnce: true,
  input,

  async plan({ tape: wanted, format, out }, host) {
    const { store, tape } = await chooseTape(host, wanted);
    const tapes = wanted === undefined ? (await newestFirst(store)).map(({ name }) => name) : [tape.name];
    return { tapes, format, folder: out && path.resolve(host.cwd, out) };
  },
  renderPlan: () => "",

  async apply({ tapes, format, folder }, host) {
    const { lines, ending } = FORMATS[format];
    const store = await openStore(host);
    if (!folder) return { files: [], text: await joined(lines(store, tapes)) };
    const files = tapes.map((tape) => path.join(folder, fileNameOf(tape) + ending));
    try {
      fs.mkdirSync(folder, { recursive: true });
      for (const [at, file] of files.entries()) await writeLines(file, lines(store, tapes.slice(at, at + 1)));
    } catch (cause) {
      throw new UserError(`${folder} cannot be written: ${messageOf(cause)}`, "Choose another with --out.", {
        cause,
      });
    }
    return { files };
  },

  render: ({ files, text }) =>
    text?.trimEnd() ?? `Wrote ${count(files.length, "file")} to ${path.dirname(files[0] ?? "")}.`,
};

async function joined(lines: AsyncIterable<string>): Promise<string> {
  let text = "";
  for await (const line of lines)
    if ((text += line).length > LONGEST_PRINTED)
      throw new UserError("The export is over 128 MiB.", "Write it to a folder with --out.");
  return text;
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "tape export": typeof command;
  }
}
