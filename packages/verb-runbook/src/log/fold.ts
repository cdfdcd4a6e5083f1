// Counts lines by template, in bounded memory.
import { type Level, levelOf, LEVELS, templateOf } from "./template.ts";

/** Past this many, the rarest of the mildest are only counted. */
const MOST_SIGNATURES = 4000;
/** A word is a variable once this many lines differ in it alone. Fewer may be "refused" and "reset". */
const VARIETY = 4;
const LEAST_WORDS = 3;
const MOST_WORDS = 60;
const ANY_WORD = "*";
/** What follows an error and belongs to it: stack frames, quoted source and printed fields. */
const CONTINUATION = /^(?:\s|[}\]]$|Caused by: )/;

export interface Signature {
  signature: string;
  level: Level;
  count: number;
  /** One of its lines. */
  example: string;
}

/** `order` keeps signatures that tie in the order of the log. */
type Row = Signature & { status?: string; order: number };

export interface Fold {
  add(line: string): void;
  /** Worst first, then the most frequent. `unfolded` lines are in no signature. */
  finish(): { signatures: Signature[]; unfolded: number };
}

export function startFold(): Fold {
  let rows = new Map<string, Row>();
  let [unfolded, order] = [0, 0];
  let isInError = false;

  const compact = (most: number): Row[] => {
    const sorted = generalised([...rows.values()]).toSorted((a, b) => worstFirst(a, b) || a.order - b.order);
    for (const { count } of sorted.splice(most)) unfolded += count;
    rows = new Map(sorted.map((row) => [`${row.level} ${row.signature}`, row]));
    return sorted;
  };

  return {
    add(line) {
      if (isInError && CONTINUATION.test(line) && levelOf(line) === "info") return;
      const { text, status, level = levelOf(text) } = templateOf(line);
      isInError = level === "error";
      const key = `${level} ${text}`;
      const known = rows.get(key);
      if (known) known.count++;
      else {
        const signature = detached(text);
        rows.set(`${level} ${signature}`, {
          signature,
          level,
          count: 1,
          example: detached(line),
          status,
          order: order++,
        });
        if (rows.size > MOST_SIGNATURES) compact(MOST_SIGNATURES / 2);
      }
    },
    finish() {
      const signatures = compact(MOST_SIGNATURES).map(({ status: _status, order: _order, ...row }) => row);
      return { signatures, unfolded };
    },
  };
}

export function worstFirst(a: Signature, b: Signature): number {
  return LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || b.count - a.count;
}

/** A slice of a string keeps the whole of it in memory. */
export function detached(text: string): string {
  return Buffer.from(text).toString();
}

/** Joins the templates that differ in one word, such as a user's name. Requests keep their routes. */
function generalised(rows: Row[]): Row[] {
  let current = rows.map((row) => ({ row, words: row.status ? [] : row.signature.split(" ") }));
  const longest = Math.min(MOST_WORDS, Math.max(0, ...current.map(({ words }) => words.length)));
  for (let place = longest - 1; place > 0; place--) {
    const alike = new Map<string, typeof current>();
    const next: typeof current = [];
    for (const each of current) {
      if (each.words.length <= place || each.words.length < LEAST_WORDS) next.push(each);
      else {
        const key = `${each.row.level} ${each.words.with(place, ANY_WORD).join(" ")}`;
        if (!alike.get(key)?.push(each)) alike.set(key, [each]);
      }
    }
    for (const group of alike.values()) {
      const [first] = group;
      // Each error's own words are its cause, so errors need far more variety.
      const needed = first?.row.level === "error" ? VARIETY * 4 : VARIETY;
      if (first && (group.length >= needed || group.some(({ words }) => words[place] === ANY_WORD))) {
        const words = first.words.with(place, ANY_WORD);
        const count = group.reduce((sum, { row }) => sum + row.count, 0);
        next.push({ words, row: { ...first.row, signature: words.join(" "), count } });
      } else next.push(...group);
    }
    current = next;
  }
  return current.map(({ row }) => row);
}
