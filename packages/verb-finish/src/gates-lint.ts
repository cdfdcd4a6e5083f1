import type { Command } from "@bundlebox/core";
import { count, table } from "@bundlebox/lib-text";
import { folderOf } from "./gates/binding.ts";
import { FILE_INPUT, fileArgument, locateFile, readDocument } from "./gates/file.ts";
import { lintGates, type Warning } from "./gates/lint.ts";
import type { Problem } from "./gates/parse.ts";

const command: Command<
  typeof FILE_INPUT,
  { file: string; gates: number; errors: Problem[]; warnings: Warning[] }
> = {
  effect: "read",
  input: FILE_INPUT,

  run({ file: typed }, host) {
    const file = locateFile(host, typed);
    const document = readDocument(host, file);
    const errors = [
      ...document.errors,
      ...document.gates
        .filter((gate) => document.errors.length === 0 && folderOf(host, gate) === undefined)
        .map(({ id, line }) => ({ line, message: `The CWD of ${id} is outside the repository.` })),
    ];
    return {
      file,
      gates: document.gates.length,
      errors,
      warnings: errors.length > 0 ? [] : lintGates(document),
    };
  },

  render({ file, gates, errors, warnings }, view) {
    const rows = [
      ...errors.map(({ line, message }) => [`${file}:${line}`, view.bad("error"), message]),
      ...warnings.map(({ line, rule, message }) => [`${file}:${line}`, view.warn(rule), message]),
    ];
    return rows.length > 0 ? table(rows) : `${file}: ${count(gates, "gate")}, and nothing to warn of.`;
  },
  exitCode: ({ errors, warnings }) => (errors.length > 0 ? 2 : warnings.length > 0 ? 1 : 0),
  next: ({ file, errors, warnings }) =>
    errors.length > 0 || warnings.some(({ rule }) => rule === "placeholder")
      ? undefined
      : `finish approve${fileArgument(file)}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "finish lint": typeof command;
  }
}
