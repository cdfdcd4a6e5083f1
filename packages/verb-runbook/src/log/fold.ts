// Counts lines by template, in bounded memory.
import { type Level, levelOf, LEVELS, templateOf } from "./template.ts";

/** Past this many, the rarest of the mildest are only counted. */
const MOST_SIGNATURES = 4000;
/** A part is a variable once this many templates differ in it alone. An error's words and a route tell more. */
const VARIETY = { plain: 4, telling: 16 };
const LEAST_WORDS = 3;
const MOST_PARTS = 60;
const ANY = "*";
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

/** Joins the templates that differ in one part: a word such as a user's name, or a segment of a request's path. */
function generalised(rows: Row[]): Row[] {
  // A template's key is the sum of a random weight for each part, so leaving one part out is a subtraction.
  const weights = Array.from({ length: MOST_PARTS + 1 }, () => new Map<string, number>());
  const weightOf = (part: string, place: number): number => {
    const weight = weights[place]?.get(part) ?? Math.floor(Math.random() * 2 ** 46);
    weights[place]?.set(part, weight);
    return weight;
  };
  const entries = rows.map((row) => {
    const parts = partsOf(row);
    const kind = weightOf(`${row.level} ${row.status}`, MOST_PARTS);
    return { row, parts, key: parts.reduce((sum, part, place) => sum + weightOf(part, place), kind) };
  });

  for (let place = MOST_PARTS - 1; place > 0; place--) {
    const alike = new Map<number, typeof entries>();
    for (const entry of entries) {
      const part = entry.parts[place];
      if (part === undefined || entry.row.count === 0) continue;
      const key = entry.key - weightOf(part, place);
      if (!alike.get(key)?.push(entry)) alike.set(key, [entry]);
    }
    for (const [key, group] of alike) {
      const first = group[0];
      if (!first || group.length === 1) continue;
      const needed = first.row.level === "error" || first.row.status ? VARIETY.telling : VARIETY.plain;
      if (group.length < needed && group.every(({ parts }) => parts[place] !== ANY)) continue;
      for (const { row } of group.slice(1)) [first.row.count, row.count] = [first.row.count + row.count, 0];
      first.parts[place] = ANY;
      first.key = key + weightOf(ANY, place);
      first.row.signature = joined(first.row, first.parts);
    }
  }
  return rows.filter(({ count }) => count > 0);
}

function partsOf({ signature, status }: Row): string[] {
  const parts = status ? signature.slice(0, -status.length - 1).split("/") : signature.split(" ");
  return parts.length > MOST_PARTS || (!status && parts.length < LEAST_WORDS) ? [] : parts;
}

function joined({ status }: Row, parts: string[]): string {
  return status ? `${parts.join("/")} ${status}` : parts.join(" ");
}
