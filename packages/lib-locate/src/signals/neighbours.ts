// What other files say: the tests that match the task, and the leaders of the first pass.
import { commitsChanging } from "../history.ts";
import { shares, type Signal } from "../model.ts";
import type { Reading } from "../reading.ts";
import { folderOf, moduleNameOf } from "../roles.ts";
import { isFunction } from "../spans.ts";
import { credited } from "./survey.ts";

const LEADERS = 3;
const CALLERS = 8;
const MOST_FUNCTIONS = 20;

/** Earlier voters count for more, and none votes for itself. */
function votes({ candidates }: Reading, voters: { at: number; isFor(path: string): boolean }[]): number[] {
  return candidates.map(({ at, file }) =>
    voters.reduce(
      (sum, voter, rank) => sum + (voter.at !== at && voter.isFor(file.path) ? 0.6 / (1 + rank) : 0),
      0,
    ),
  );
}

/** Imports are matched by name: resolving them ranked no better, and is slow. */
function importedBy(reading: Reading, importers: number[]): number[] {
  const voters = importers.map((at) => {
    const imports = reading.survey.files[at]?.outline().imports ?? [];
    const imported = new Set(
      imports.flatMap(({ source, members }) => [
        ...source.split(/[^\w-]+/).slice(-2),
        ...members.map(({ name }) => name),
      ]),
    );
    return { at, isFor: (path: string) => imported.has(moduleNameOf(path)) };
  });
  return votes(reading, voters);
}

export const NEIGHBOUR_SIGNALS = {
  importedByTest: (reading) => importedBy(reading, reading.tests),
  importedByLeader: (reading) =>
    importedBy(
      reading,
      reading.candidates.slice(0, LEADERS).map(({ at }) => at),
    ),
  besideLeader: (reading) =>
    votes(
      reading,
      reading.candidates
        .slice(0, LEADERS)
        .map(({ at, file }) => ({ at, isFor: (path) => folderOf(path) === folderOf(file.path) })),
    ),

  changedWithTest({ survey, candidates, tests }) {
    const { history, pastPlaces } = survey;
    const column = new Float64Array(candidates.length);
    for (const [rank, test] of tests.entries()) {
      const commits = commitsChanging(history, pastPlaces.indexOf(test));
      const together = credited(survey, commits, (_, size) => 1 / Math.sqrt(size));
      for (const [place, { at }] of candidates.entries())
        if (at !== test)
          (column[place] as number) += (together[at] as number) / (commits.length + 2) / (1 + rank);
    }
    return shares(column.map(Math.sqrt), 0.4);
  },

  /** Declares what a function named in the task calls from another file. */
  calledByNamed({ candidates }) {
    const bodies = candidates
      .slice(0, CALLERS)
      .flatMap(({ at, named, lines }) =>
        named
          .filter(
            ({ name, declaration }) =>
              name.weight === 1 &&
              name.isInProse &&
              isFunction(declaration) &&
              !declaration.name.startsWith("__"),
          )
          .map(({ declaration: { startLine, endLine } }) => ({ at, body: lines.slice(startLine, endLine) })),
      );
    const callers = new Map<string, Set<number>>();
    for (const { at, body } of bodies.slice(0, MOST_FUNCTIONS))
      for (const called of body.join("\n").match(/\b\w{4,}(?=\()/g) ?? [])
        callers.set(called, (callers.get(called) ?? new Set()).add(at));
    const found = candidates.map(({ at, file }) => {
      const called = file
        .outline()
        .declarations.filter(
          ({ name }) => callers.has(name) && [...(callers.get(name) ?? [])].some((from) => from !== at),
        );
      return new Set(called.map(({ name }) => name));
    });
    return found.map((names) =>
      Math.log1p(
        [...names].reduce((sum, name) => sum + 1 / found.filter((other) => other.has(name)).length ** 2, 0),
      ),
    );
  },
} satisfies Record<string, Signal<Reading>>;
