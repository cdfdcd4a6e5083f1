// What a file's own lines say.
import { ABSENT, lookUp, termId, termsOf } from "@bundlebox/kernel";
import { bm25 } from "../bm25.ts";
import { bestOf, type Column, largest, shares, type Signal } from "../model.ts";
import type { Candidate, Reading } from "../reading.ts";
import { codeLines, type Declaration, isFunction, type Span } from "../spans.ts";
import type { Name } from "../task/task.ts";

type Query = keyof Reading["queries"];

const PASSAGES_TO_CHECK = 4;
/** A name whose rarity is this high counts once. */
const RARE = 5;

const ownSpans = (scores: Float64Array, { firstSpan, spans }: Candidate): Float64Array =>
  scores.subarray(firstSpan, firstSpan + spans.length);

function bestSpan({ candidates }: Reading, scores: Float64Array, floor = 0): Column {
  return shares(
    candidates.map((candidate) => Math.max(0, largest(ownSpans(scores, candidate)))),
    floor,
  );
}

const inFile =
  (query: Query, floor: number): Signal<Reading> =>
  ({ inFiles, queries }) =>
    shares(bm25(inFiles, queries[query], 0.3), floor);

/** Sums the task's names that a file declares. A name that several candidates declare is shared among them. */
const declaring =
  (worthOf: (name: Name, declaration: Declaration, reading: Reading) => number | boolean): Signal<Reading> =>
  (reading) => {
    const holders = new Map<string, number>();
    const worths = reading.candidates.map(({ named }) => {
      const found = new Map<string, number>();
      for (const { name, declaration } of named) {
        const worth = name.weight * Number(worthOf(name, declaration, reading));
        if (worth > (found.get(declaration.name) ?? 0)) found.set(declaration.name, worth);
      }
      for (const name of found.keys()) holders.set(name, (holders.get(name) ?? 0) + 1);
      return [...found];
    });
    return worths.map((found) =>
      Math.log1p(found.reduce((sum, [name, worth]) => sum + worth / (holders.get(name) ?? 1), 0)),
    );
  };

export const READING_SIGNALS = {
  rarePassage: (reading) =>
    bestSpan(
      reading,
      bm25({ ...reading.inSpans, rarity: reading.survey.text.rarity }, reading.queries.prose, 0.3, 0.8),
    ),
  // A wrapper's docstring repeats the words of a task, but the work is where the code has them.
  bestCode({ candidates, inSpans, queries }) {
    const all = bm25(inSpans, queries.whole, 0.3);
    return shares(
      candidates.map((candidate) => {
        const scores = ownSpans(all, candidate);
        const worths = bestOf(scores, PASSAGES_TO_CHECK).map((at) => {
          const { block, startLine, endLine } = candidate.spans[at] as Span;
          const isCode = codeLines(candidate.lines.slice(block.startLine - 1, endLine)).subarray(
            startLine - block.startLine,
          );
          return ((scores[at] as number) * isCode.reduce((sum, one) => sum + one, 0)) / isCode.length;
        });
        return Math.max(0, ...worths);
      }),
    );
  },
  // Rarity is here measured among the candidates, so it counts the words that tell them apart.
  titleAmongRivals: ({ inFiles, queries }) => shares(bm25(inFiles, queries.title, 0.5, 3)),
  wordPairs: inFile("pairs", 5),
  titlePairs: inFile("titlePairs", 3),
  quoted: (reading) => bestSpan(reading, bm25(reading.inSpans, reading.queries.quotes, 0.3), 25),

  declaresType: declaring(
    ({ isInProse }, declaration) => isInProse && !isFunction(declaration) && declaration.kind !== "variable",
  ),
  declaresSampleName: declaring(({ isInProse }, { kind }) => !isInProse && kind !== "variable"),
  declaresRareName: declaring(
    (_, { name }, { survey: { task, text } }) =>
      ((text.rarity[lookUp(task.numbers, termId(termsOf(name).at(-1) ?? ""))] ?? 0) / RARE) ** 2,
  ),
  // One backend or plugin of many is seldom the place unless the task names it.
  unnamedFolders: ({ candidates, survey: { task } }) =>
    candidates.map(({ file }) => {
      const isUnnamed = (folder: string): boolean =>
        termsOf(folder).every((term) => lookUp(task.numbers, termId(term)) === ABSENT);
      return Math.log1p(file.path.split("/").slice(1, -1).filter(isUnnamed).length);
    }),
} satisfies Record<string, Signal<Reading>>;
