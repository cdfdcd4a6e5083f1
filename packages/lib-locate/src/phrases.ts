import { ABSENT, addNew, COMPOUND, hashTable, lookUp, termId, type TermSearch } from "@bundlebox/kernel";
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

export function finderFor(task: Task, { scanParts }: TermSearch): Finder {
  const { terms } = task;
  const forms = hashTable(terms.length * (ENDINGS.length + 2));
  for (const [number, term] of terms.entries()) addNew(forms, termId(term), number);
  for (const [number, term] of terms.entries()) {
    if (term.length < 3) continue;
    for (const ending of ENDINGS) addNew(forms, termId(term + ending), number);
    if (term.endsWith("y")) addNew(forms, termId(`${term.slice(0, -1)}ies`), number);
  }
  const telling = task.queries.whole;

  /** Calls back with each telling term, and each run's key. */
  const walk = (
    text: string,
    onTerm: (number: number, line: number) => void,
    onRun: (key: number, length: number, line: number) => void,
  ): void => {
    const hits = scanParts(text, forms);
    let first = 0;
    let second = 0;
    let third = 0;
    for (let at = 0; at < hits.length; at += 3) {
      const number = hits[at] as number;
      const line = hits[at + 1] as number;
      const run = hits[at + 2] as number;
      if (telling[number] !== 0) onTerm(number, line);
      if (run === COMPOUND) continue;
      if (run >= 2) {
        const pair = mix(mix(0, third), number);
        if (telling[number] !== 0 && telling[third] !== 0) onRun(pair, 2, line);
        if (run >= 4) onRun(mix(mix(pair, second), first), 4, line);
      }
      first = second;
      second = third;
      third = number;
    }
  };

  const whole = `${task.title}\n${task.prose}\n${task.code}`;
  const runs = hashTable(whole.length / 2);
  const kinds: ("titlePair" | "pair" | "quote")[] = [];
  walk(
    whole,
    () => {},
    (key, length, line) => {
      if (addNew(runs, key, terms.length + kinds.length))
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
        const number = lookUp(runs, key);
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
