import type { Field, Fields } from "./contract/command.ts";
import { suggest, UserError } from "./errors.ts";

/** Names a key in a message, such as `--limit` or `.bundlebox/config.json: lanes.model`. */
export type Describe = (path: string[]) => string;

const EXPECTED: Record<Field["type"], string> = {
  string: "text",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  list: "a list of text values",
  map: "an object",
  object: "an object",
};

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Checks the keys that are present. A null or undefined value counts as absent. */
export function checkFields(
  fields: Fields,
  values: Record<string, unknown>,
  describe: Describe,
  parents: string[] = [],
): Record<string, unknown> {
  const checked: [string, unknown][] = [];
  for (const [key, value] of Object.entries(values)) {
    const field = Object.hasOwn(fields, key) ? fields[key] : undefined;
    const path = [...parents, key];
    if (!field) throw new UserError(`${describe(path)} is not known.`, suggest(key, Object.keys(fields)));
    if (value !== null && value !== undefined) checked.push([key, checkValue(field, value, describe, path)]);
  }
  return Object.fromEntries(checked);
}

export function defaultsOf(fields: Fields): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields).map(([key, field]) => [key, structuredClone(field.default)]),
  );
}

/** Reads a value that came as text, from a flag or a variable. Text that does not fit is left for the check. */
export function fromText(field: Field, text: string): unknown {
  const word = text.trim().toLowerCase();
  if (field.type === "integer" || field.type === "number") {
    return word !== "" && Number.isFinite(Number(word)) ? Number(word) : text;
  }
  if (field.type === "boolean") {
    if (word === "true" || word === "1") return true;
    return word === "false" || word === "0" ? false : text;
  }
  if (field.type === "list") return text.split(",").flatMap((item) => item.trim() || []);
  return text;
}

function checkValue(field: Field, given: unknown, describe: Describe, path: string[]): unknown {
  // People write ids without quotes.
  const value =
    field.type === "list" && Array.isArray(given)
      ? given.map((item: unknown) => (Number.isSafeInteger(item) ? String(item) : item))
      : given;
  const reject = (expected: string, fix = `Set it to ${expected}. ${field.summary}.`): UserError =>
    new UserError(`${describe(path)} must be ${expected}, not ${shown(value)}.`, fix);

  if (!hasType(field, value)) throw reject(EXPECTED[field.type]);
  if (typeof value === "number") {
    if (field.min !== undefined && value < field.min) throw reject(`at least ${field.min}`);
    if (field.max !== undefined && value > field.max) throw reject(`at most ${field.max}`);
  }
  if (isRecord(value)) {
    const each = field.values;
    const fields = each ? Object.fromEntries(Object.keys(value).map((key) => [key, each])) : field.fields;
    const checked = checkFields(fields ?? {}, value, describe, path);
    for (const [key, { required, summary }] of Object.entries(field.fields ?? {})) {
      if (required && !(key in checked))
        throw new UserError(`${describe([...path, key])} is missing.`, `Set it: ${summary}.`);
    }
    return checked;
  }
  const { choices } = field;
  if (!choices) return value;
  const choose = (word: string): string => {
    const choice = choices.find((candidate) => candidate.toLowerCase() === word.toLowerCase());
    if (choice === undefined) throw reject(`one of ${choices.join(", ")}`, suggest(word, choices));
    return choice;
  };
  return Array.isArray(value) ? value.map(choose) : choose(String(value));
}

function hasType({ type }: Field, value: unknown): boolean {
  if (type === "integer") return Number.isSafeInteger(value);
  if (type === "number") return Number.isFinite(value);
  if (type === "list") return Array.isArray(value) && value.every((item) => typeof item === "string");
  if (type === "map" || type === "object") return isRecord(value);
  return typeof value === type;
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (isRecord(value)) return "an object";
  return typeof value === "string" ? JSON.stringify(value.slice(0, 60)) : String(value);
}
