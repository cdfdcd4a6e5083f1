import { hashOf, scanParts } from "./parts.ts";
import { ABSENT, HashTable } from "./table.ts";
import type { Task } from "./task/task.ts";

/** What stemming may have taken off a term. */
const ENDINGS = ["s", "e", "es", "ed", "ing", "ings"];

/**
 * Finds a task's terms in source text, and also its runs of two and of four words. A run of four is nearly always
 * a quotation: an error message, or a line of code. Runs are numbered on from the task's terms.
 */
export interface Finder {
  size: number;
  /** The task's queries at that size, and one for each length of run. */
  queries: Task["queries"] & Record<"pairs" | "titlePairs" | "quotes", Float64Array>;
  find(text: string, found: (number: number, line: number) => void): void;
}

export function finderFor(task: Task): Finder {
  const { terms } = task;
  const forms = new HashTable(terms.length * (ENDINGS.length + 2));
  for (const [number, term] of terms.entries()) forms.add(hashOf(term), number);
  for (const [number, term] of terms.entries()) {
    if (term.length < 3) continue;
    for (const ending of ENDINGS) forms.add(hashOf(term + ending), number);
    if (term.endsWith("y")) forms.add(hashOf(`${term.slice(0, -1)}ies`), number);
  }
  const isTelling = (number: number): boolean => task.queries.whole[number] !== 0;

  const walk = (
    text: string,
    onTerm: (number: number, line: number) => void,
    onRun: (key: number, length: number, line: number) => void,
  ): void => {
    let [first, second, third] = [ABSENT, ABSENT, ABSENT];
    scanParts(text, {
      part(hash, line) {
        const number = forms.get(hash);
        if (number !== ABSENT) {
          if (isTelling(number)) onTerm(number, line);
          if (third !== ABSENT) {
            const pair = mix(mix(0, third), number);
            if (isTelling(number) && isTelling(third)) onRun(pair, 2, line);
            if (second !== ABSENT && first !== ABSENT) onRun(mix(mix(pair, second), first), 4, line);
          }
        }
        first = second;
        second = third;
        third = number;
      },
      compound(hash, line) {
        const number = forms.get(hash);
        if (number !== ABSENT && isTelling(number)) onTerm(number, line);
      },
    });
  };

  const whole = `${task.title}\n${task.prose}\n${task.code}`;
  const runs = new HashTable(whole.length);
  const kinds: ("titlePair" | "pair" | "quote")[] = [];
  walk(
    whole,
    () => {},
    (key, length, line) => {
      if (runs.add(key, terms.length + kinds.length))
        kinds.push(length === 4 ? "quote" : line === 1 ? "titlePair" : "pair");
    },
  );

  const size = terms.length + kinds.length;
  const widened = (weights: ArrayLike<number>, offset = 0): Float64Array => {
    const query = new Float64Array(size);
    query.set(weights, offset);
    return query;
  };
  const ofKinds = (...wanted: typeof kinds): Float64Array =>
    widened(
      kinds.map((kind) => Number(wanted.includes(kind))),
      terms.length,
    );
  const foreign = [...terms.entries()].filter(([, term]) => /[^\0-\x7F]/.test(term)).slice(0, 200);
  return {
    size,
    queries: {
      whole: widened(task.queries.whole),
      title: widened(task.queries.title),
      prose: widened(task.queries.prose),
      compounds: widened(task.queries.compounds),
      pairs: ofKinds("pair", "titlePair"),
      titlePairs: ofKinds("titlePair"),
      quotes: ofKinds("quote"),
    },
    find(text, found) {
      walk(text, found, (key, _, line) => {
        const number = runs.get(key);
        if (number !== ABSENT) found(number, line);
      });
      if (foreign.length === 0) return;
      for (const [at, line] of text.toLowerCase().split("\n").entries()) {
        if (!/[^\0-\x7F]/.test(line)) continue;
        for (const [number, term] of foreign) if (line.includes(term)) found(number, at + 1);
      }
    },
  };
}

function mix(key: number, number: number): number {
  const mixed = Math.imul(key + number + 1, 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) >> 1;
}
