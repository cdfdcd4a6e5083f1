// What is wrong in a corpus's file, in the words and at the place that its author would look for.
import { suggest } from "@bundlebox/core";
import type { JsonFile, KeyPath } from "@bundlebox/lib-form";
import type * as z from "zod/mini";
import { KEYS } from "./schema.ts";

export interface Problem {
  file: string;
  line: number;
  /** Counts from 1. */
  step?: number;
  message: string;
}

export interface Place extends Pick<JsonFile, "lineOf"> {
  file: string;
}

export function problemAt({ file, lineOf }: Place, path: KeyPath, message: string): Problem {
  const [list, index] = path;
  const isStep = (list === "steps" || list === "setup") && typeof index === "number";
  return { file, line: lineOf(path), ...(isStep && { step: index + 1 }), message };
}

export function describeProblem({ file, line, step, message }: Problem): string {
  return `${file}:${line}: ${step ? `step ${step}: ` : ""}${message}`;
}

const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  object: "an object",
  record: "an object",
  int: "a whole number",
  boolean: "true or false",
};

export function problemsOf(issue: z.core.$ZodIssue, place: Place): Problem[] {
  const path = issue.path as KeyPath;
  if (issue.code !== "unrecognized_keys")
    return [problemAt(place, path, `${subjectOf(path)} ${faultOf(issue)}`)];
  return issue.keys.map((key) =>
    problemAt(place, [...path, key], `there is no key "${key}". ${hintFor(key, path, place)}`.trim()),
  );
}

/** A step is named by its number, apart from these. */
function namedKeys(path: KeyPath): KeyPath {
  return path.filter((key) => typeof key === "string" && key !== "steps" && key !== "setup");
}

function subjectOf(path: KeyPath): string {
  const keys = namedKeys(path);
  if (keys.length > 0) return `"${keys.join(".")}"`;
  return path.at(-1) === "steps" ? '"steps"' : "it";
}

function hintFor(unknownKey: string, path: KeyPath, { file }: Place): string {
  if (path.length === 0)
    return suggest(unknownKey, file.endsWith("/persona.json") ? KEYS.persona : KEYS.scenario);
  if (path.includes("expect")) return suggest(unknownKey, KEYS.expect);
  const isStep = path.length === 2 && namedKeys(path).length === 0;
  if (!isStep) return "";
  return KEYS.expect.includes(unknownKey) ? 'It belongs in "expect".' : suggest(unknownKey, KEYS.step);
}

function faultOf(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case "invalid_type":
      if (issue.input === undefined) return "is missing";
      return `must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}`;
    case "too_small":
      if (issue.origin !== "number") return issue.message;
      return `must be ${issue.inclusive ? "at least" : "over"} ${issue.minimum}`;
    case "too_big":
      return issue.origin === "number" ? `must be at most ${issue.maximum}` : issue.message;
    case "invalid_format":
      return issue.message;
    default:
      return "has the wrong type";
  }
}
