// Finds gates that could pass without showing anything.
import { mismatchOf } from "./execute.ts";
import { type Gate, type GatesDocument, patternOf, type Problem } from "./parse.ts";

export interface Warning extends Problem {
  rule: string;
}

export const PLACEHOLDER = "<fill in>";

const IDLE_COMMAND = /^(?:(?:echo|printf|true|:)(?:\s|$)|exit 0$|$)/;
const WEAK_WORD = /^(?:ok|okay|done|pass(?:ed|es|ing)?|success(?:ful(?:ly)?)?|true|yes|0)[.!]?$/i;
const ACTIVITY =
  /^(?:improve|ensure|refactor|clean|investigate|review|update|handle|optimi[sz]e|work|look|make sure|try)\b/i;

const RULES: Record<string, (gate: Gate, check: string, expected: string) => string | false> = {
  placeholder: (gate) => isUnfilled(gate) && `It still holds ${PLACEHOLDER}.`,
  "tautological-check": (_, check) =>
    check !== "" && onlyPrints(check) && "Its command only prints, so it cannot fail.",
  "swallowed-failure": (_, check) =>
    /(?:\|\||;)\s*(?:true|:|exit 0|echo\b[^;&|$]*)\s*$/.test(unquoted(check)) &&
    !onlyPrints(check) &&
    'Its command exits 0 whatever happened before the last part. Join the parts with "&&".',
  "weak-expect": (_, __, expected) =>
    expected !== "" &&
    (WEAK_WORD.test(expected.replace(/^\/(.+)\/\w*$/, "$1")) ||
      ["", "?"].some((output) => !mismatchOf(expected, output))) &&
    "Almost any output matches its EXPECT. Name text that only success prints.",
  "path-read-as-regex": (_, __, expected) =>
    /^\/[\w.-]+(?:\/[\w.-]+)*\/[\w.-]*$/.test(expected) &&
    expected.split("/").length > 3 &&
    patternOf(expected) !== undefined &&
    "Its EXPECT looks like a path, and is read as a regular expression. Leave off the first slash.",
  "manual-gate": (_, check) => !check && "No command checks it, so the user must accept it.",
  "unmeasured-number": ({ title }, check) =>
    !check && /\d/.test(title) && "It names a number that nothing measures.",
  "activity-not-outcome": ({ title }) =>
    ACTIVITY.test(title) && "It names an activity. Say what is true afterwards.",
};

export function isUnfilled({ title, attributes: { CHECK, EXPECT } }: Gate): boolean {
  return [title, CHECK?.text, EXPECT?.text].some((text) => text?.includes(PLACEHOLDER));
}

function unquoted(command: string): string {
  return command.replaceAll(/'[^']*'|"[^"$`]*"/g, "text");
}

function onlyPrints(command: string): boolean {
  const plain = unquoted(command);
  return !/\$\(|`/.test(plain) && plain.split(/[;&|]+/).every((part) => IDLE_COMMAND.test(part.trim()));
}

export function lintGates({ gates }: GatesDocument): Warning[] {
  const live = gates.filter(({ abandoned }) => !abandoned);
  const warnings = live.flatMap((gate) =>
    Object.entries(RULES).flatMap(([rule, find]) => {
      const message = find(gate, gate.attributes.CHECK?.text ?? "", gate.attributes.EXPECT?.text ?? "");
      return message ? { line: gate.line, rule, message: `${gate.id}: ${message}` } : [];
    }),
  );
  const isMostlyManual = live.filter(({ attributes }) => attributes.CHECK).length < live.length / 2;
  const message = "Fewer than half of the gates have a command.";
  return isMostlyManual ? [{ line: 1, rule: "mostly-manual", message }, ...warnings] : warnings;
}
