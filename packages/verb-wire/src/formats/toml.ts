// The table carries no end mark: an agent that rewrites its config may put tables of its own before a comment.
import { isDeepStrictEqual } from "node:util";
import { parse, stringify, type TomlError } from "smol-toml";
import {
  appended,
  type Format,
  type KeyedEdit,
  lineAt,
  OUR_NAME,
  refuseIfForeign,
  unusable,
  without,
} from "./format.ts";

type Table = Record<string, unknown>;

export const toml: Format<KeyedEdit> = {
  add(text, { file, at, value }) {
    dataOf(text, file);
    const added = appended(text, `[${[...at, OUR_NAME].join(".")}]\n${stringify(value as Table).trim()}`);
    try {
      dataOf(added, file);
    } catch {
      const line = lineAt(text, Math.max(0, text.indexOf(at[0] ?? "")));
      throw unusable(file, line, `"${at.join(".")}" is written inline, so no table can be added to it.`);
    }
    return added;
  },

  strip(given, { file, at }) {
    const data = dataOf(given, file);
    const holder = holderIn(data, at);
    const ours = holder?.[OUR_NAME];
    if (!ours) return { text: given, found: [] };
    const line = lineAt(given, given.indexOf(OUR_NAME));
    refuseIfForeign(ours, file, line);

    // A table runs to the last line before the next header that is neither blank nor a comment.
    const name = [...at, OUR_NAME].map((key) => `["']?${key}["']?`).join("\\.");
    const table = new RegExp(
      String.raw`(?<=^\uFEFF?)[ \t]*\[${name}[\].].*(?:(?:\s*\n[ \t]*#.*)*\s*\n[ \t]*[^\s#[].*)*(?:\r?\n)?`,
      "m",
    );
    let text = given;
    for (let match = table.exec(text); match; match = table.exec(text))
      text = without(text, match.index, match.index + match[0].length);

    delete holder[OUR_NAME];
    if (!isDeepStrictEqual({ ...holderIn(dataOf(text, file), at) }, { ...holder }))
      throw unusable(file, line, `"${OUR_NAME}" is not written as a table, so it must be removed by hand.`);
    return { text, found: [JSON.stringify(ours)] };
  },
};

function holderIn(data: Table, at: string[]): Table | undefined {
  return at.reduce<Table | undefined>((table, key) => table?.[key] as Table | undefined, data);
}

function dataOf(text: string, file: string): Table {
  try {
    return parse(text.replace(/^\uFEFF/, ""), { integersAsBigInt: "asNeeded" });
  } catch (error) {
    // The rest of the message quotes the file.
    const { line, message } = error as TomlError;
    throw unusable(
      file,
      line,
      `not valid TOML (${message.split("\n")[0]?.replace("Invalid TOML document: ", "")}).`,
    );
  }
}
