// A mark is a small sign that code went in unread. One says little; many in one file are a finding.
import { count } from "@bundlebox/lib-text";

export const MARKS = {
  narration: {
    noun: "narrating comment",
    advice: "Write a comment only to say why; do not restate the next line.",
  },
  "commented-code": { noun: "commented-out line", advice: "Delete code rather than commenting it out." },
  deferral: { noun: "deferral", advice: "Finish the work, or give its TODO a ticket." },
  twin: { noun: "twin symbol", advice: "Change a function in place; do not add a New or V2 beside it." },
  suppression: {
    noun: "unexplained suppression",
    advice: "Mend what a checker reports, or give the reason beside the suppression.",
  },
  "swallowed-error": {
    noun: "swallowed error",
    advice: "Handle or rethrow an error, or say in a comment why it is safe to drop.",
  },
  "magic-number": { noun: "magic number", advice: "Give a name to a number that decides behaviour." },
} as const;

export type MarkKind = keyof typeof MARKS;

export interface Mark {
  kind: MarkKind;
  line: number;
}

/** How many there are of each kind that occurs, commonest first. */
export function tally(marks: Mark[]): [kind: MarkKind, amount: number][] {
  const amounts = new Map<MarkKind, number>();
  for (const { kind } of marks) amounts.set(kind, (amounts.get(kind) ?? 0) + 1);
  return [...amounts].toSorted((a, b) => b[1] - a[1]);
}

export function describeMarks(marks: Mark[]): string {
  return tally(marks)
    .map(([kind, amount]) => count(amount, MARKS[kind].noun))
    .join(", ");
}

/** The lower-case words of prose or of identifiers. */
export function wordsOf(text: string): string[] {
  return (text.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+/gu) ?? []).map((word) => word.toLowerCase());
}

export function identifiersOf(text: string): string[] {
  return text.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];
}
