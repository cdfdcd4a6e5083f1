// An item of a top-level list, which may be written as a block, in brackets, or as one plain value.
import fs from "node:fs";
import path from "node:path";
import { TOO_DEEP, yamlNestsTooDeeply } from "@bundlebox/core/internal";
import { CST, isMap, isScalar, isSeq, Lexer, type Pair, type ParsedNode, parseDocument, Parser } from "yaml";
import { appended, type Format, type KeyedEdit, lineAt, lineEndOf, unusable, without } from "./format.ts";

export const yaml: Format<KeyedEdit> = {
  add(text, edit) {
    const added = withItem(text, edit);
    // Some layouts, such as a closing "...", leave no place for a line.
    if (parseDocument(added).errors.length > 0)
      throw unusable(edit.file, undefined, `"${edit.at[0]}" cannot be added to it as it is laid out.`);
    return added;
  },

  strip(text, edit) {
    const pair = pairOf(text, edit);
    const list = pair?.value;
    if (!pair || !isSeq(list)) return { text, found: [] };
    const items = list.items as ParsedNode[];
    const at = items.findIndex((item) => isScalar(item) && isOurs(item.value, edit));
    const ours = items[at];
    if (!ours) return { text, found: [] };

    const [start, end] = ours.range;
    const lineStart = (offset: number): number =>
      Math.max(text.lastIndexOf("\n", offset) + 1, Number(text.startsWith("\uFEFF")));
    const lineEnd = (offset: number): number => text.indexOf("\n", offset) + 1 || text.length;
    let rest = text.slice(0, lineStart(start)) + text.slice(lineEnd(end));
    if (items.length === 1)
      rest = without(text, lineStart(pair.key.range[0]), lineEnd(list.flow ? list.range[1] : end));
    else if (list.flow)
      rest = text.slice(0, items[at - 1]?.range[1] ?? start) + text.slice(at > 0 ? end : items[1]?.range[0]);
    const others = yaml.strip(rest, edit);
    return { text: others.text, found: [String(ours.toJSON()), ...others.found] };
  },
};

/** Our file, also by the path that it had before the checkout was moved or copied. */
function isOurs(item: unknown, { value }: KeyedEdit): boolean {
  if (item === value) return true;
  if (typeof item !== "string" || !path.isAbsolute(item)) return false;
  if (path.basename(item) !== path.basename(String(value))) return false;
  return !fs.existsSync(item) || fs.existsSync(path.join(path.dirname(item), ".git"));
}

function withItem(text: string, edit: KeyedEdit): string {
  const item = JSON.stringify(edit.value);
  const list = pairOf(text, edit)?.value;
  if (list === undefined) return appended(text, `${edit.at[0]}: [${item}]`);
  const [start = 0, end = 0] = list?.range ?? [];
  const spliced = (from: number, to: number, added: string): string =>
    text.slice(0, from) + added + text.slice(to);
  if (isScalar(list) && list.value === null)
    return spliced(start, end, `${text[start - 1] === ":" ? " " : ""}[${item}] `);
  if (isScalar(list)) return spliced(start, end, `[${JSON.stringify(list.value)}, ${item}]`);
  if (!isSeq(list)) throw unusable(edit.file, lineAt(text, start), `"${edit.at[0]}" must be a list.`);

  const last = list.items.at(-1) as ParsedNode | undefined;
  if (!last) return spliced(start, end, `[${item}]`);
  if (list.flow) return spliced(last.range[1], last.range[1], `, ${item}`);
  const lineEnd = last.range[1] + text.slice(last.range[1]).search(/\r?\n|$/);
  return spliced(
    lineEnd,
    lineEnd,
    `${lineEndOf(text)}${text.slice(text.lastIndexOf("\n", start) + 1, start)}- ${item}`,
  );
}

function pairOf(text: string, { file, at }: KeyedEdit): Pair<ParsedNode, ParsedNode | null> | undefined {
  if (yamlNestsTooDeeply({ CST, Lexer, Parser }, text)) throw unusable(file, undefined, `it ${TOO_DEEP}.`);
  const { errors, contents } = parseDocument(text);
  if (errors[0])
    throw unusable(
      file,
      errors[0].linePos?.[0].line,
      `not valid YAML (${errors[0].message.split(" at line")[0]}).`,
    );
  if (isMap(contents)) return contents.items.find(({ key }) => isScalar(key) && key.value === at[0]);
  if (contents && !(isScalar(contents) && contents.value === null))
    throw unusable(file, 1, "it must hold keys and values.");
  return undefined;
}
