import path from "node:path";
import { type Host, UserError } from "@bundlebox/core";
import { readInput } from "@bundlebox/lib-input";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { decodeText } from "@bundlebox/lib-text";
import type * as z from "zod/mini";
import { type KeyPath, parseJsonFile } from "./json-file.ts";

const MAX_BYTES = 1024 * 1024;
const FAULTS_SHOWN = 10;
const SHAPES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  record: "an object",
};
const COMMENT_KEY = /^(?:\$schema|_(?:comment|doc|note)\w*|\/\/.*)$/;

interface Options {
  /** Keys that hold the user's own data, such as a request's body, where nulls and every key are kept, and no number is rounded. */
  verbatim?: string[];
}

/** Reads `source`, a path or "-" for standard input. A null counts as absent, and a key such as `_note` as a comment. */
export async function readForm<Data>(
  host: Host,
  source: string,
  schema: z.ZodMiniType<Data>,
  options?: Options,
): Promise<Data> {
  const name = source === "-" ? "Standard input" : shownPath(host, source);
  return parseForm(name, decodeText(await readInput(host, source, MAX_BYTES)), schema, options);
}

/** The same for text that is already read, such as a file of a commit. */
export function parseForm<Data>(
  name: string,
  text: string,
  schema: z.ZodMiniType<Data>,
  { verbatim = [] }: Options = {},
): Data {
  const fix = "Correct it, and run this again.";
  if (text.includes("\0"))
    throw new UserError(`${name} is not text.`, "Save it as UTF-8, or as UTF-16 with a byte order mark.");
  if (!text.trim()) throw new UserError(`${name} is empty.`, fix);

  const json = parseJsonFile(text, { exact: verbatim.length > 0 });
  if ("error" in json) throw new UserError(maskSecrets(`${name}:${json.line}: the file ${json.error}.`), fix);
  const parsed = schema.safeParse(withoutBlanks(json.value, verbatim), { error: problemOf });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.slice(0, FAULTS_SHOWN).map((issue) => {
    const field = [...issue.path, ...(issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])];
    const label = field.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
    const problem = (issue.code === "invalid_key" && issue.issues[0]?.message) || issue.message;
    const place = `${name}:${json.lineOf(field as KeyPath)}`;
    return `${place}: ${label.replace(/^\./, "") || "the file"} ${problem.replace(/(?<![.?])$/, ".")}`;
  });
  throw new UserError(maskSecrets(faults.join("\n")), fix);
}

function shownPath({ root }: Host, source: string): string {
  return source.startsWith(root + path.sep) ? path.relative(root, source).replaceAll("\\", "/") : source;
}

function withoutBlanks(value: unknown, verbatim: string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => withoutBlanks(item, verbatim));
  if (typeof value !== "object" || !value) return value;
  const entries = Object.entries(value)
    .filter(([key, item]) => item !== null && !COMMENT_KEY.test(key))
    .map(([key, item]) => [key, verbatim.includes(key) ? item : withoutBlanks(item, verbatim)]);
  return Object.fromEntries(entries);
}

function problemOf(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined ? "is missing" : `must be ${SHAPES[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}`;
    case "too_small":
      return issue.origin === "array"
        ? "is empty"
        : `must be ${issue.inclusive ? "at least" : "over"} ${issue.minimum}`;
    case "too_big":
      return issue.origin === "array"
        ? `may hold at most ${issue.maximum}`
        : `must be at most ${issue.maximum}`;
    default:
      return undefined;
  }
}
