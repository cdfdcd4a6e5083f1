import { UserError } from "@bundlebox/core";
import type * as z from "zod/mini";
import { POLICY, SCORED, STEP } from "./schema.ts";
import type { Criteria, Policy, Scores, Step } from "./types.ts";

const FAULTS_SHOWN = 10;
const SHAPES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a map",
  record: "a map",
};

/** Checks a policy and fills in its defaults. `source` names it in errors. */
export function readPolicy(data: unknown, source = "The policy"): Policy {
  return read(POLICY, data, source);
}

/** The same for a contract with its evidence, criteria and policy. */
export function readStep(data: unknown, source = "The input"): Step {
  return read(STEP, data, source);
}

export function readScored(data: unknown): { scores: Scores; criteria: Criteria } {
  return read(SCORED, data, "The input");
}

function read<Data>(schema: z.ZodMiniType<Data>, data: unknown, source: string): Data {
  const parsed = schema.safeParse(data, { error: problemOf });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.slice(0, FAULTS_SHOWN).map(({ path, message }) => {
    const field = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
    return `  ${field.slice(1) || "it"} ${message}`;
  });
  throw new UserError(`${source} is not valid:\n${faults.join("\n")}`, "Correct it, and run this again.");
}

function problemOf(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined || issue.input === null
        ? "is missing"
        : `must be ${SHAPES[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `must be one of: ${issue.values.join(", ")}`;
    case "too_small":
      return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}`;
    case "too_big":
      return `must be at most ${issue.maximum}`;
    default:
      return undefined;
  }
}
