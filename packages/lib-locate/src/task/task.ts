import { addNew, type HashTable, hashTable, termId, termsOf } from "@bundlebox/kernel";
import { type Aims, aimsOf } from "./aims.ts";
import { englishFor, spaceWords } from "./cjk.ts";
import { type Frame, framesIn } from "./frames.ts";
import { type Sections, sectionsOf } from "./sections.ts";
import { worthOf } from "./vocabulary.ts";

/** A name as the task spells it, such as `save` in `Model.save()`. */
export interface Name {
  /** 1 when it is written as code, less when it may be a plain word. */
  weight: number;
  isInTitle: boolean;
  isInProse: boolean;
  /** The words that stand before it, in lower case. */
  qualifiers: Set<string>;
}

export interface Task extends Sections {
  /** A term's number is its place here. */
  terms: string[];
  /** The number of each term id, stop words left out. */
  numbers: HashTable;
  /** A weight for each term, in several readings of the task. */
  queries: Record<"whole" | "title" | "prose" | "compounds", Float64Array>;
  names: Map<string, Name>;
  frames: Frame[];
  aims: Aims;
  /** A request, not a report of a fault: one line, or about tests, docs or config. */
  isRequest: boolean;
}

/** A pasted log adds little after this much, and would only cost time. */
const MOST_CHARACTERS = 30_000;
const LEAST_BODY = 40;
const PLAIN_WORD = 0.25;

export function parseTask(raw: string): Task {
  const text = raw.slice(0, MOST_CHARACTERS).normalize("NFKC").replaceAll("\r", "");
  const sections = sectionsOf(text);
  const [title, prose, code] = [sections.title, sections.prose, sections.code].map(tally) as [
    Tally,
    Tally,
    Tally,
  ];
  const terms = [...new Set([...title.keys(), ...prose.keys(), ...code.keys()])];
  const numbers = hashTable(terms.length);
  for (const [number, term] of terms.entries()) if (worthOf(term) > 0) addNew(numbers, termId(term), number);

  const query = (countOf: (term: string) => number): Float64Array =>
    Float64Array.from(terms, (term) => worthOf(term) * Math.log2(1 + countOf(term)));
  const inWords = (term: string): number => 2 * (title.get(term) ?? 0) + (prose.get(term) ?? 0);
  const inAll = (term: string): number => inWords(term) + (code.get(term) ?? 0) / 2;
  const aims = aimsOf(sections.title);
  const names = namesIn(sections);
  const compounds = new Set([...names.keys()].flatMap((name) => termsOf(name).slice(1).slice(-1)));
  return {
    ...sections,
    terms,
    numbers,
    queries: {
      whole: query(inAll),
      title: query((term) => Number(title.has(term))),
      prose: query(inWords),
      compounds: query((term) => (compounds.has(term) ? inAll(term) : 0)),
    },
    names,
    frames: framesIn(text),
    aims,
    isRequest:
      sections.prose.length + sections.code.length < LEAST_BODY || Object.values(aims).includes(true),
  };
}

type Tally = Map<string, number>;

function tally(text: string): Tally {
  const counts: Tally = new Map();
  for (const term of termsOf(`${spaceWords(text)} ${englishFor(text)}`))
    counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}

function namesIn({ title, prose, code }: Sections): Map<string, Name> {
  const names = new Map<string, Name>();
  for (const [section, text] of [title, prose, code].entries()) {
    for (const { 0: chain, index } of text.matchAll(/[A-Za-z_$][\w$]*(?:(?:\.|::|#|->)[A-Za-z_$][\w$]*)*/g)) {
      const links = chain.split(/\.|::|#|->/);
      const isMarked = links.length > 1 || /[(`]/.test(text[index + chain.length] ?? "");
      for (const [at, link] of links.entries()) {
        const isCode =
          isMarked ||
          /_|.[A-Z]/.test(link) ||
          (/^[A-Z]/.test(link) && /[a-z,] $/.test(text.slice(index - 2, index)));
        const name = names.get(link) ?? {
          weight: 0,
          isInTitle: false,
          isInProse: false,
          qualifiers: new Set(),
        };
        name.weight = Math.max(name.weight, isCode ? 1 : PLAIN_WORD);
        name.isInTitle ||= section === 0;
        name.isInProse ||= section < 2;
        if (at > 0) name.qualifiers.add((links[at - 1] as string).toLowerCase());
        names.set(link, name);
      }
    }
  }
  return names;
}
