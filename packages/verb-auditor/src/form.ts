// Reads the YAML (and so the JSON) that people fill in, and says where each fault is.
import { suggest, UserError } from "@bundlebox/core";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip } from "@bundlebox/lib-text";
import { parseYamlFile } from "@bundlebox/lib-yaml";
import * as z from "zod/mini";
import { STANDARD_IDS } from "./catalogue.ts";

export { fields } from "@bundlebox/lib-form";

export const MOST_FORM_BYTES = 1024 * 1024;
const FAULTS_SHOWN = 10;
const SHAPES: Record<string, string> = {
  string: "text",
  array: "a list",
  object: "a map of fields",
  record: "a map",
};

export interface Fault {
  field: PropertyKey[];
  problem: string;
}

export interface Form<Data> {
  data: Data;
  /** Throws if there are any, naming the file and each line and field. */
  refuse(faults: Fault[]): void;
}

export const text = z.string().check(z.trim());
export const filled = z.string().check(z.trim(), z.minLength(1, "is empty"));

/** One of some words, in either case. */
export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodMiniType<Word> {
  const folded = (typed: string): string =>
    words.find((word) => word.toLowerCase() === typed.toLowerCase()) ?? typed;
  return z.pipe(
    z.pipe(text, z.transform(folded)),
    z.enum(words, {
      error: ({ input }) => `"${clip(String(input), 40)}" is not known. ${suggest(String(input), words)}`,
    }),
  );
}

export const standardId = oneOf(STANDARD_IDS);

/** A map by standard. Two spellings of one id would let the later entry hide the earlier, so its keys are exact. */
export function byStandard<Data>(value: z.ZodMiniType<Data>): z.ZodMiniType<Record<string, Data>> {
  const error = ({ input }: { input: unknown }): string =>
    `is not a standard. ${suggest(String(input), STANDARD_IDS)}`;
  return z.record(z.string().check(z.refine((id) => STANDARD_IDS.includes(id), { error })), value);
}

/** A key with nothing after it is the same as no key. */
export function orElse<Data>(schema: z.ZodMiniType<Data>, nothing: unknown): z.ZodMiniType<Data> {
  return z.pipe(
    z.pipe(
      z.optional(z.unknown()),
      z.transform((value) => value || nothing),
    ),
    schema as z.ZodMiniType<Data, unknown>,
  );
}

function tooLarge(file: string): UserError {
  return new UserError(`${file} is larger than 1 MiB.`, "Check that it is the right file.");
}

export function readForm<Data>(file: string, source: string, schema: z.ZodMiniType<Data>): Form<Data> {
  if (source.length > MOST_FORM_BYTES) throw tooLarge(file);
  if (source.includes("\0"))
    throw new UserError(`${file} is not text.`, "Save it as UTF-8, or as UTF-16 with a byte order mark.");
  if (!source.trim()) throw new UserError(`${file} is empty.`, "Fill it in, or delete it.");
  // A digest such as 1234e5678901 must not be read as a number.
  const read = parseYamlFile(unfenced(source), { asText: "all" });
  if ("error" in read) {
    throw new UserError(
      `${file}:${read.line} ${maskSecrets(read.error)}.`,
      'Use ordinary spaces, and put quotes around text that holds ": ".',
    );
  }

  const errorOf = (faults: Fault[]): UserError => {
    const lines = faults.slice(0, FAULTS_SHOWN).map(({ field, problem }) => {
      const name =
        field
          .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
          .join("")
          .slice(1) || "the file";
      return `${file}:${read.lineOf(field)}: ${name} ${problem.replace(/(?<![.?])$/, ".")}`;
    });
    if (faults.length > FAULTS_SHOWN) lines.push(`And ${faults.length - FAULTS_SHOWN} more.`);
    return new UserError(maskSecrets(lines.join("\n")), "Mend the file, and run this again.");
  };

  const parsed = schema.safeParse(read.value, {
    error: (issue) =>
      issue.code === "invalid_type"
        ? issue.input === undefined || issue.input === null
          ? "is missing"
          : `must be ${SHAPES[issue.expected] ?? issue.expected}`
        : undefined,
  });
  if (!parsed.success) throw errorOf(parsed.error.issues.map(faultOf));
  return {
    data: parsed.data,
    refuse(faults) {
      if (faults.length > 0) throw errorOf(faults);
    },
  };
}

/** A model's answer often comes in a Markdown fence. Its lines are blanked, so that the rest keep their numbers. */
function unfenced(source: string): string {
  return /^\s*```/.test(source) ? source.replaceAll(/^```\w*[ \t]*$/gm, "") : source;
}

function faultOf(issue: z.core.$ZodIssue): Fault {
  if (issue.code === "unrecognized_keys")
    return { field: [...issue.path, issue.keys[0] ?? ""], problem: issue.message };
  return {
    field: issue.path,
    problem: (issue.code === "invalid_key" && issue.issues[0]?.message) || issue.message,
  };
}
