import { termId, termsOf } from "@bundlebox/kernel";
import { bm25 } from "../bm25.ts";
import { type Column, largest, shares, type Signal } from "../model.ts";
import type { Candidate, Reading } from "../reading.ts";
import { folderOf, moduleNameOf, subjectOf } from "../roles.ts";
import { type Declaration, isFunction } from "../spans.ts";
import type { Name } from "../task/task.ts";
import { credited } from "./survey.ts";

type Query = keyof Reading["queries"];

const each =
  (valueOf: (candidate: Candidate, reading: Reading, rank: number) => number | boolean): Signal<Reading> =>
  (reading) =>
    reading.candidates.map((candidate, rank) => Number(valueOf(candidate, reading, rank)));

const bestSpan =
  (query: Query, floor = 0): Signal<Reading> =>
  ({ candidates, inSpans, queries }) => {
    const scores = bm25(inSpans, queries[query], 0.3);
    return shares(
      candidates.map(({ firstSpan, spans }) =>
        Math.max(0, largest(scores.subarray(firstSpan, firstSpan + spans.length))),
      ),
      floor,
    );
  };

const bestBlock =
  (query: Query): Signal<Reading> =>
  ({ candidates, inBlocks, blockOfSpan, queries }) => {
    const scores = bm25(inBlocks, queries[query], 0.5);
    return shares(
      candidates.map(({ firstSpan, spans }) =>
        Math.max(0, largest(spans.map((_, at) => scores[blockOfSpan[firstSpan + at] as number] as number))),
      ),
    );
  };

const inFile =
  (query: Query, floor: number): Signal<Reading> =>
  ({ inFiles, queries }) =>
    shares(bm25(inFiles, queries[query], 0.3), floor);

/** Sums the task's names that a file declares. A name that several candidates declare is shared among them. */
const declaring =
  (
    worthOf: (name: Name, declaration: Declaration, candidate: Candidate) => number | boolean,
  ): Signal<Reading> =>
  ({ candidates, survey }) => {
    const holders = new Map<string, number>();
    const worths = candidates.map((candidate) => {
      const found = new Map<string, number>();
      for (const declaration of candidate.file.outline().declarations) {
        const name = survey.task.names.get(declaration.name);
        const worth = name ? name.weight * Number(worthOf(name, declaration, candidate)) : 0;
        if (worth > (found.get(declaration.name) ?? 0)) found.set(declaration.name, worth);
      }
      for (const name of found.keys()) holders.set(name, (holders.get(name) ?? 0) + 1);
      return [...found];
    });
    return worths.map((found) =>
      Math.log1p(found.reduce((sum, [name, worth]) => sum + worth / (holders.get(name) ?? 1), 0)),
    );
  };

function isQualified(
  { qualifiers }: Name,
  { startLine, endLine }: Declaration,
  { file }: Candidate,
): boolean {
  if (qualifiers.size === 0) return false;
  const owners = file
    .outline()
    .declarations.filter((owner) => owner.startLine < startLine && owner.endLine >= endLine);
  return [...owners.map(({ name }) => name), ...file.path.split(/[/.]/).slice(1, -1)].some((scope) =>
    qualifiers.has(scope.toLowerCase()),
  );
}

/** The share of a module's own name that the query holds. */
const moduleNamed = (query: "title" | "whole"): Signal<Reading> =>
  each(({ file }, { survey: { task } }) => {
    const terms = termsOf(moduleNameOf(file.path));
    return (
      terms.filter((term) => task.queries[query][task.numbers.get(termId(term))]).length / (terms.length || 1)
    );
  });

/** Earlier ones count for more. */
function votes(reading: Reading, voters: number[], isFor: (voter: string, path: string) => boolean): Column {
  const paths = voters.map((at) => reading.survey.files[at]?.path ?? "");
  return reading.candidates.map(({ file }) =>
    paths.reduce(
      (sum, voter, rank) => sum + (voter !== file.path && isFor(voter, file.path) ? 0.6 / (1 + rank) : 0),
      0,
    ),
  );
}

const leaders = ({ candidates }: Reading): number[] => candidates.slice(0, 3).map(({ at }) => at);
const imports = (reading: Reading, from: string, to: string): boolean =>
  reading.imports.importsOf(from).some(({ files }) => files.includes(to));

/** Credits the files that declare what some lines of other files refer to. */
function referredTo({ candidates }: Reading, sources: { from: Candidate; text: string }[]): Column {
  const words = sources.map(({ text }) => new Set(text.match(/\w{4,}/g)));
  const found = candidates.map((candidate) => [
    ...new Set(
      candidate.file
        .outline()
        .declarations.map(({ name }) => name)
        .filter((name) => sources.some(({ from }, at) => from !== candidate && words[at]?.has(name))),
    ),
  ]);
  const all = found.flat();
  return found.map((names) =>
    Math.log1p(names.reduce((sum, name) => sum + 1 / all.filter((other) => other === name).length ** 2, 0)),
  );
}

function namedDeclarations({ candidates, survey }: Reading): { from: Candidate; declaration: Declaration }[] {
  return candidates
    .slice(0, 8)
    .flatMap((from) =>
      from.file
        .outline()
        .declarations.filter(({ name }) => {
          const found = survey.task.names.get(name);
          return found?.weight === 1 && found.isInProse && !name.startsWith("__");
        })
        .map((declaration) => ({ from, declaration })),
    )
    .slice(0, 20);
}

export const READING_SIGNALS = {
  firstPassRank: each((_, __, rank) => 1 / Math.sqrt(1 + rank)),
  bestPassage: bestSpan("whole"),
  bestPassageForTitle: bestSpan("title"),
  bestFunction: bestBlock("prose"),
  bestFunctionForTitle: bestBlock("title"),
  wordPairs: inFile("pairs", 5),
  titlePairs: inFile("titlePairs", 3),
  quoted: bestSpan("quotes", 25),

  declaresName: declaring(() => true),
  declaresNameInProse: declaring(({ isInProse }) => isInProse),
  declaresNameInTitle: declaring(({ isInTitle }) => isInTitle),
  declaresType: declaring(
    ({ isInProse }, declaration) => isInProse && !isFunction(declaration) && declaration.kind !== "variable",
  ),
  declaresMember: declaring(isQualified),
  moduleInTitle: moduleNamed("title"),
  moduleInTask: moduleNamed("whole"),

  namesakeOfTest: (reading) =>
    votes(reading, reading.tests, (test, path) => subjectOf(test) === moduleNameOf(path).toLowerCase()),
  importedByTest: (reading) => votes(reading, reading.tests, (test, path) => imports(reading, test, path)),
  usedByTest: (reading) => {
    const origins = new Map(
      reading.tests.map((at) => {
        const test = reading.survey.files[at]?.path ?? "";
        return [
          test,
          new Set(
            reading.imports
              .importsOf(test)
              .flatMap(({ files, members }) =>
                members
                  .filter(({ name }) => reading.survey.task.names.has(name))
                  .flatMap(({ name }) => files.map((file) => reading.imports.originOf(file, name)?.path)),
              ),
          ),
        ];
      }),
    );
    return votes(reading, reading.tests, (test, path) => origins.get(test)?.has(path) ?? false);
  },
  importedByLeader: (reading) =>
    votes(reading, leaders(reading), (leader, path) => imports(reading, leader, path)),
  importsLeader: (reading) =>
    votes(reading, leaders(reading), (leader, path) => imports(reading, path, leader)),
  besideLeader: (reading) =>
    votes(reading, leaders(reading), (leader, path) => folderOf(leader) === folderOf(path)),
  changedWithTest({ survey, tests, candidates }) {
    const wanted = new Set(tests.slice(0, 3));
    const commits = [...survey.history.changes.keys()].filter((commit) =>
      survey.history.changes[commit]?.some((file) => wanted.has(survey.pastPlaces[file] as number)),
    );
    const column = credited(survey, commits, (_, size) => 1 / size);
    return shares(
      candidates.map(({ at }) => (wanted.has(at) ? 0 : Math.sqrt(column[at] as number))),
      1,
    );
  },
  changedWithLeader({ survey, candidates }) {
    const leader = candidates[0]?.at;
    const commits = [...survey.history.changes.keys()].filter((commit) =>
      survey.history.changes[commit]?.some((file) => survey.pastPlaces[file] === leader),
    );
    const column = credited(survey, commits, (_, size) => 1 / size);
    return shares(
      candidates.map(({ at }) => (at === leader ? 0 : Math.sqrt(column[at] as number))),
      1,
    );
  },
  baseOfNamedClass: (reading) =>
    referredTo(
      reading,
      namedDeclarations(reading)
        .filter(({ declaration }) => declaration.kind === "class")
        .map(({ from, declaration }) => ({
          from,
          text: (from.lines[declaration.startLine - 1] ?? "").replace(declaration.name, ""),
        })),
    ),
  calledByNamed: (reading) =>
    referredTo(
      reading,
      namedDeclarations(reading)
        .filter(({ declaration }) => isFunction(declaration))
        .map(({ from, declaration }) => ({
          from,
          text:
            from.lines
              .slice(declaration.startLine, declaration.endLine)
              .join("\n")
              .match(/\w+\(/g)
              ?.join(" ") ?? "",
        })),
    ),
} satisfies Record<string, Signal<Reading>>;
