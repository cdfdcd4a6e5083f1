import { lookUp, termId, termsOf } from "@bundlebox/kernel";
import { bm25 } from "../bm25.ts";
import { bestOf, type Column, shares, type Signal } from "../model.ts";
import type { Candidate, Reading } from "../reading.ts";
import { codeLines, type Span } from "../spans.ts";
import type { Name, Task } from "../task/task.ts";

type Query = keyof Reading["queries"];

/** One file, whose spans are weighed against each other. */
export interface Inside extends Candidate {
  task: Task;
  reading: Reading;
  scoresOf(unit: "inSpans" | "inBlocks", query: Query): Column;
  isCode: Uint8Array;
  /** The task's number for each term of a name, or -1. */
  numbersOf(name: string): number[];
}

const IMPORT = /^(?:import |from \S+ import |use |#include|require |using |\t"|const .* require\()/;

export function insidesOf(reading: Reading, candidates: Candidate[]): Inside[] {
  const known = new Map<string, Float64Array>();
  const { task } = reading.survey;
  const numbers = new Map<string, number[]>();
  const numbersOf = (name: string): number[] => {
    if (!numbers.has(name))
      numbers.set(
        name,
        termsOf(name).map((term) => lookUp(task.numbers, termId(term))),
      );
    return numbers.get(name) as number[];
  };
  return candidates.map((candidate) => ({
    ...candidate,
    task,
    numbersOf,
    reading,
    isCode: codeLines(candidate.lines),
    scoresOf(unit, query) {
      const scores =
        known.get(unit + query) ??
        bm25(reading[unit], reading.queries[query], unit === "inSpans" ? 0.3 : 0.5);
      known.set(unit + query, scores);
      const { firstSpan, spans } = candidate;
      return unit === "inSpans"
        ? scores.subarray(firstSpan, firstSpan + spans.length)
        : spans.map((_, at) => scores[reading.blockOfSpan[firstSpan + at] as number] as number);
    },
  }));
}

const each =
  (valueOf: (span: Span, inside: Inside) => number | boolean | undefined): Signal<Inside> =>
  (inside) =>
    inside.spans.map((span) => Number(valueOf(span, inside) ?? 0));

const matching =
  (unit: "inSpans" | "inBlocks", query: Query, floor = 0): Signal<Inside> =>
  (inside) =>
    shares(inside.scoresOf(unit, query), floor);

const named = (
  part: "declaration" | "owner",
  worthOf: (name: Name, span: Span) => number | boolean,
): Signal<Inside> =>
  each((span, { task }) => {
    const name = task.names.get(span.block[part]?.name ?? "");
    return name && name.weight * Number(worthOf(name, span));
  });

/** How much of a name's words the task uses, rare words counting most. */
const nameMatching =
  (part: "declaration" | "owner", query: "title" | "whole"): Signal<Inside> =>
  ({ spans, task, reading, numbersOf }) => {
    const scoreOf = (name: string): number => {
      const numbers = numbersOf(name);
      let total = 0;
      for (const number of numbers)
        if (number >= 0)
          total += (task.queries[query][number] as number) * (reading.inSpans.rarity[number] as number);
      return total / Math.sqrt(numbers.length || 1);
    };
    const scores = new Float64Array(spans.length);
    spans.forEach(({ block }, at) => {
      const declaration = block[part];
      if (!declaration) return;
      scores[at] =
        declaration === spans[at - 1]?.block[part] ? (scores[at - 1] as number) : scoreOf(declaration.name);
    });
    return shares(scores, 2);
  };

function codeCount({ startLine, endLine }: Pick<Span, "startLine" | "endLine">, { isCode }: Inside): number {
  let count = 0;
  for (let at = startLine - 1; at < endLine; at++) count += isCode[at] as number;
  return count;
}

function textOf({ startLine, endLine }: Pick<Span, "startLine" | "endLine">, { lines }: Inside): string {
  return lines.slice(startLine - 1, endLine).join("\n");
}

const framesOf = ({ reading, at }: Inside): Task["frames"] => reading.survey.mentions.frames.get(at) ?? [];

export const SPAN_SIGNALS = {
  text: matching("inSpans", "whole"),
  textInTitle: matching("inSpans", "title"),
  wordPairs: matching("inSpans", "pairs", 5),
  quoted: matching("inSpans", "quotes", 25),
  functionText: matching("inBlocks", "whole"),
  functionTextInTitle: matching("inBlocks", "title"),
  nextToMatch(inside) {
    const scores = shares(inside.scoresOf("inSpans", "whole"));
    return scores.map((_, at) => Math.max(scores[at - 1] ?? 0, scores[at + 1] ?? 0));
  },

  namedInProse: named("declaration", ({ isInProse }) => isInProse),
  namedInTitle: named("declaration", ({ isInTitle }) => isInTitle),
  namedWithOwner: named("declaration", ({ qualifiers }, { block }) =>
    qualifiers.has(block.owner?.name.toLowerCase() ?? ""),
  ),
  ownerNamed: named("owner", () => true),
  ownerNamedInTitle: named("owner", ({ isInTitle }) => isInTitle),
  nameWords: nameMatching("declaration", "whole"),
  nameWordsInTitle: nameMatching("declaration", "title"),
  ownerWords: nameMatching("owner", "whole"),
  ownerWordsInTitle: nameMatching("owner", "title"),
  calledByBest(inside) {
    const scores = inside.scoresOf("inBlocks", "whole");
    const best = [...new Set(bestOf(scores, 12).map((at) => (inside.spans[at] as Span).block))].slice(0, 2);
    const called = new Set(
      best.flatMap((block) =>
        (textOf(block, inside).match(/\b\w+(?=\()/g) ?? []).filter(
          (name) => name !== block.declaration?.name,
        ),
      ),
    );
    return inside.spans.map(({ block }) => Number(called.has(block.declaration?.name ?? "")));
  },

  atTraceLine: each(({ startLine, endLine }, inside) =>
    framesOf(inside).reduce(
      (most, { line }) => Math.max(most, Math.exp(-Math.max(0, startLine - line, line - endLine) / 20)),
      0,
    ),
  ),
  raisedHere: each(({ block, startLine, endLine }, inside) => {
    const frame = framesOf(inside).reduce<Task["frames"][number] | undefined>(
      (inner, next) => (inner && inner.depth <= next.depth ? inner : next),
      undefined,
    );
    return (
      frame &&
      (frame.name ? frame.name === block.declaration?.name : frame.line >= startLine && frame.line <= endLine)
    );
  }),

  codeLines: each((span, inside) => Math.log1p(codeCount(span, inside)) / 3),
  functionLength: each(({ block }) => Math.log1p(block.endLine - block.startLine) / 5),
  opensFunction: each(({ block, startLine }) => block.declaration && startLine === block.startLine),
  endsFunction: each(({ block, endLine }) => block.declaration && endLine === block.endLine),
  holdsImports: each(
    ({ block, startLine, endLine }, { lines }) =>
      !block.declaration && lines.slice(startLine - 1, endLine).some((line) => IMPORT.test(line)),
  ),
} satisfies Record<string, Signal<Inside>>;
