import { assertedKeys, type Expect, isAboutJson } from "@bundlebox/lib-scenarios";
import { type Answer, isHeaderPath, lookUp } from "./answer.ts";
import { lengthOf, matches } from "./compare.ts";
import { jsonFaults } from "./json-faults.ts";
import type { Masker } from "./masking.ts";
import { isObject, toText } from "./values.ts";

/** The ways in which an answer contradicts what is expected, and whether anything was really compared. */
export function judge(
  expect: Expect,
  answer: Answer,
  masker: Masker,
): { faults: string[]; isEmpty: boolean } {
  const { status, status_in, max_ms, rc, each = {} } = expect;
  const quoted = (value: unknown): string => masker.show(JSON.stringify(toText(value)), 120);
  const lacking = (wanted: unknown[] = [], text: string, what: string): string[] =>
    wanted
      .filter((part) => !text.includes(toText(part)))
      .map((part) => `${what} does not contain ${quoted(part)}`);
  const faults = [
    status !== undefined && answer.status !== status && `status: expected ${status}, got ${answer.status}`,
    status_in?.includes(answer.status ?? 0) === false &&
      `status: expected ${status_in.join(" or ")}, got ${answer.status}`,
    rc !== undefined && answer.rc !== rc && `exit code: expected ${rc}, got ${answer.rc ?? "a signal"}`,
    max_ms !== undefined && answer.ms > max_ms && `took ${Math.ceil(answer.ms)} ms, over ${max_ms}`,
    ...lacking(expect.stdout_contains, answer.text, "stdout"),
    ...lacking(expect.stderr_contains, answer.stderr ?? "", "stderr"),
    ...lacking(expect.contains_text, answer.text, "the text"),
    ...(expect.absent_text ?? []).map(
      (part) => answer.text.includes(toText(part)) && `the text contains ${quoted(part)}`,
    ),
    ...(expect.matches ?? []).map(
      (pattern) => !matches(pattern, answer.text) && `the text does not match ${quoted(pattern)}`,
    ),
    ...(answer.json === undefined && readsBody(expect)
      ? [whyNotJson(answer)]
      : jsonFaults(expect, answer, masker)),
  ].filter((fault) => typeof fault === "string");

  const hasItems = Object.keys(each).some((path) => lengthOf(lookUp(answer, path)));
  return { faults, isEmpty: !assertedKeys(expect).some((key) => key !== "each" || hasItems) };
}

function whyNotJson({ text, headers }: Answer): string {
  if (!text.trim()) return "expected JSON, got nothing";
  return `expected JSON, got ${headers?.["content-type"] ?? "text"} that is not JSON`;
}

function readsBody(expect: Expect): boolean {
  const pathsIn = (part: unknown): string[] =>
    Array.isArray(part) ? part.flatMap(pathsIn) : isObject(part) ? Object.keys(part) : [toText(part)];
  return Object.entries(expect).some(
    ([key, part]) => isAboutJson(key) && pathsIn(part).some((path) => !isHeaderPath(path)),
  );
}
