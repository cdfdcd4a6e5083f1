import path from "node:path";
import { type Host, UserError } from "@bundlebox/core";
import { readInput } from "@bundlebox/lib-input";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { decodeText } from "@bundlebox/lib-text";
import { findNodeAtLocation, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import type * as z from "zod/mini";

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

/** Reads `source`, a path or "-" for standard input. A null counts as absent, and a key such as `_note` as a comment. */
export async function readForm<Data>(host: Host, source: string, schema: z.ZodMiniType<Data>): Promise<Data> {
  const name = source === "-" ? "Standard input" : shownPath(host, source);
  const text = decodeText(await readInput(host, source, MAX_BYTES)).replaceAll(/\r\n?/g, "\n");
  const fix = "Correct it, and run this again.";
  const at = (offset: number): string => `${name}:${text.slice(0, offset).split("\n").length}`;
  if (text.includes("\0"))
    throw new UserError(`${name} is not text.`, "Save it as UTF-8, or as UTF-16 with a byte order mark.");
  if (!text.trim()) throw new UserError(`${name} is empty.`, fix);

  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (errors[0] || !tree) {
    const cause = printParseErrorCode(errors[0]?.error ?? 4).replaceAll(/\B[A-Z]/g, " $&");
    throw new UserError(`${at(errors[0]?.offset ?? 0)}: not valid JSON (${cause.toLowerCase()}).`, fix);
  }

  const parsed = schema.safeParse(valueOf(tree), { error: problemOf });
  if (parsed.success) return parsed.data;
  const offsetOf = (field: (string | number)[]): number =>
    findNodeAtLocation(tree, field)?.offset ?? offsetOf(field.slice(0, -1));
  const faults = parsed.error.issues.slice(0, FAULTS_SHOWN).map((issue) => {
    const field = [...issue.path, ...(issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])];
    const label = field.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
    const problem = (issue.code === "invalid_key" && issue.issues[0]?.message) || issue.message;
    const place = at(offsetOf(field as (string | number)[]));
    return `${place}: ${label.replace(/^\./, "") || "the file"} ${problem.replace(/(?<![.?])$/, ".")}`;
  });
  throw new UserError(maskSecrets(faults.join("\n")), fix);
}

function shownPath({ root }: Host, source: string): string {
  return source.startsWith(root + path.sep) ? path.relative(root, source).replaceAll("\\", "/") : source;
}

function valueOf(node: Node): unknown {
  if (node.type === "array") return node.children?.map(valueOf);
  if (node.type !== "object") return node.value;
  const entries = (node.children ?? []).flatMap(({ children: [key, value] = [] }) =>
    !value || value.type === "null" || /^(?:\$schema|_(?:comment|doc|note)\w*|\/\/.*)$/.test(key?.value)
      ? []
      : [[key?.value, valueOf(value)]],
  );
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
