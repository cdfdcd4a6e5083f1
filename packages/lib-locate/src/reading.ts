// The second pass reads a shortlist of files line by line.
import type { Index, IndexedFile } from "@bundlebox/lib-index";
import { splitLines } from "@bundlebox/lib-text";
import { type Matches, matchesOf } from "./bm25.ts";
import { type Finder, finderFor } from "./phrases.ts";
import { type Declaration, type Span, spansOf } from "./spans.ts";
import type { Survey } from "./survey.ts";
import type { Name } from "./task/task.ts";

export interface Candidate {
  file: IndexedFile;
  /** Its place in the survey. */
  at: number;
  /** Its declarations whose names the task spells. */
  named: { name: Name; declaration: Declaration }[];
  lines: string[];
  spans: Span[];
  /** The place of its first span among all the shortlist's. */
  firstSpan: number;
}

export interface Reading {
  survey: Survey;
  /** Best first, by the first pass. */
  candidates: Candidate[];
  /** The tests that match the task best, by their places in the survey. */
  tests: number[];
  queries: Finder["queries"];
  inFiles: Matches;
  inSpans: Matches;
  inBlocks: Matches;
  /** The place of each span's block in `inBlocks`. */
  blockOfSpan: number[];
}

export async function readClosely(
  index: Index,
  survey: Survey,
  shortlist: number[],
  tests: number[],
): Promise<Reading> {
  const files = shortlist.map((at) => survey.files[at] as IndexedFile);
  const texts = await index.read(files.map(({ path }) => path));
  const finder = finderFor(survey.task, index.search);
  const [inFiles, inBlocks, inSpans] = [
    new Tally(finder.size),
    new Tally(finder.size),
    new Tally(finder.size),
  ];
  const blockOfSpan: number[] = [];

  const candidates = files.map((file, place) => {
    const text = texts[place] ?? "";
    const lines = splitLines(text);
    const { declarations } = file.outline();
    const named = declarations
      .filter(({ name }) => survey.task.names.has(name))
      .map((declaration) => ({ name: survey.task.names.get(declaration.name) as Name, declaration }));
    const spans = spansOf(declarations, lines);
    const spanOfLine = new Uint32Array(lines.length + 2);
    for (const [at, span] of spans.entries()) spanOfLine.fill(at, span.startLine, span.endLine + 1);
    const found = spans.map((): number[] => []);
    finder.find(text, (number, line) => void found[spanOfLine[line] as number]?.push(number));

    const firstSpan = blockOfSpan.length;
    for (const [at, { startLine, endLine, block }] of spans.entries()) {
      const terms = found[at] as number[];
      inFiles.add(terms);
      inBlocks.add(terms);
      inSpans.add(terms);
      blockOfSpan.push(inBlocks.ends.length);
      inSpans.close(endLine - startLine + 1);
      if (endLine === block.endLine) inBlocks.close(endLine - block.startLine + 1);
    }
    inFiles.close(lines.length);
    return { file, at: shortlist[place] as number, named, lines, spans, firstSpan };
  });
  return {
    survey,
    candidates,
    tests,
    queries: finder.queries,
    inFiles: inFiles.matches(),
    inSpans: inSpans.matches(),
    inBlocks: inBlocks.matches(),
    blockOfSpan,
  };
}

/** Counts terms into one document after another. */
class Tally {
  readonly ends: number[] = [];
  readonly #pairs: number[] = [];
  readonly #lengths: number[] = [];
  /** Where each term's latest count is in `#pairs`. */
  readonly #counted: Int32Array;
  #start = 0;

  constructor(termCount: number) {
    this.#counted = new Int32Array(termCount);
  }

  add(terms: number[]): void {
    for (let at = 0; at < terms.length; at++) {
      const term = terms[at] as number;
      const place = this.#counted[term] as number;
      if (place > this.#start) (this.#pairs[place] as number)++;
      else this.#counted[term] = this.#pairs.push(term, 1) - 1;
    }
  }

  close(length: number): void {
    this.#start = this.#pairs.length;
    this.ends.push(this.#start);
    this.#lengths.push(length);
  }

  matches(): Matches {
    return matchesOf(
      { pairs: new Int32Array(this.#pairs), ends: new Int32Array(this.ends) },
      this.#lengths,
      this.#counted.length,
    );
  }
}
