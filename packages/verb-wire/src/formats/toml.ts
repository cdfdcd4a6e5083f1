// The table carries no end mark: an agent that rewrites its config may put tables of its own before a comment.
import { isDeepStrictEqual } from "node:util";
import { parse, stringify, type TomlError } from "smol-toml";
import { appended, type Format, type KeyedEdit, lineAt, OUR_NAME, unusable, without } from "./format.ts";
import { isWhollyOurs, refuseIfForeign, withCurrentPaths } from "./server.ts";

type Table = Record<string, unknown>;

const STRINGS = /"(?:\\.|[^"\\])*"|'[^']*'/g;

export const toml: Format<KeyedEdit> = {
  holds: (text, edit) => entryOf(text, edit) !== undefined,

  refresh: (text, edit) =>
    text.replace(tablesAt(edit.at), (source) => withCurrentPaths(source, entryOf(text, edit), edit)),

  add(text, edit) {
    const { file, at, value } = edit;
    const theirs = entryOf(text, edit);
    if (theirs !== undefined) {
      refuseIfForeign(theirs, file, lineAt(text, text.indexOf(OUR_NAME)));
      return text;
    }
    const added = appended(text, `[${[...at, OUR_NAME].join(".")}]\n${stringify(value as Table).trim()}`);
    try {
      dataOf(added, file);
    } catch {
      const line = lineAt(text, Math.max(0, text.indexOf(at[0] ?? "")));
      throw unusable(file, line, `"${at.join(".")}" is written inline, so no table can be added to it.`);
    }
    return added;
  },

  strip(given, edit) {
    const { file, at } = edit;
    const data = dataOf(given, file);
    const holder = holderIn(data, at);
    const ours = holder?.[OUR_NAME];
    const tables = [...given.matchAll(tablesAt(at))];
    const hasComment = tables.some(([source]) => source.replaceAll(STRINGS, "").includes("#"));
    if (!holder || !isWhollyOurs(ours, edit) || hasComment) return { text: given, found: [] };
    const line = lineAt(given, given.indexOf(OUR_NAME));
    const text = tables.reduceRight(
      (rest, { index, 0: source }) => without(rest, index, index + source.length),
      given,
    );

    delete holder[OUR_NAME];
    if (!isDeepStrictEqual({ ...holderIn(dataOf(text, file), at) }, { ...holder }))
      throw unusable(file, line, `"${OUR_NAME}" is not written as a table, so it must be removed by hand.`);
    return { text, found: [JSON.stringify(ours)] };
  },
};

/** A table runs to the last line before the next header that is neither blank nor a comment. */
function tablesAt(at: string[]): RegExp {
  const name = [...at, OUR_NAME].map((key) => `["']?${key}["']?`).join("\\.");
  return new RegExp(
    String.raw`(?<=^\uFEFF?)[ \t]*\[${name}[\].].*(?:(?:\s*\n[ \t]*#.*)*\s*\n[ \t]*[^\s#[].*)*(?:\r?\n)?`,
    "gm",
  );
}

function entryOf(text: string, { file, at }: KeyedEdit): unknown {
  return holderIn(dataOf(text, file), at)?.[OUR_NAME];
}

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
