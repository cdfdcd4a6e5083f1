// A board is the latest result of each of a persona's scenarios. Other verbs read it through `readBoards`.
import type { Host, Severity } from "@bundlebox/core";
import { readCheckoutFile } from "@bundlebox/lib-git";
import { type Corpus, corpusIds, readCorpus } from "./corpus.ts";
import { cookbookOnDisk } from "./files.ts";

const BOARD_VERSION = 1;

/**
 * - `failed`: an answer contradicts the step.
 * - `error`: there was no answer to judge.
 * - `blocked`: it was not tried.
 * - `empty`: it ran, and had nothing to assert.
 */
export type StepState = "passed" | "failed" | "error" | "blocked" | "empty";

export interface StepResult {
  /** Counts from 1. */
  number: number;
  line: number;
  name?: string;
  /** As written, such as `GET /notes/{{id}}`. */
  action: string;
  actor?: string;
  state: StepState;
  /** Why it is red or blocked. */
  reasons: string[];
  status?: number;
  ms?: number;
  /** Kept for a red step: shortened, and with credentials masked. */
  request?: string;
  response?: string;
  /** Set on an error that says nothing about the application, such as a server that is not running. */
  isInconclusive?: boolean;
}

/** Counts of steps. */
export interface Tally {
  passed: number;
  /** Every red step, `errors` included. */
  failed: number;
  errors: number;
  blocked: number;
  empty: number;
}

export interface ScenarioResult {
  id: string;
  surface: string;
  severity: Severity;
  title: string;
  rule: string[];
  file: string;
  /** Of the scenario and its persona, as they were run. */
  digest: string;
  ranAt: string;
  /** The worst of its steps. */
  state: StepState;
  steps: StepResult[];
}

export interface Board extends Tally {
  version: typeof BOARD_VERSION;
  persona: string;
  base: string | null;
  ranAt: string;
  surfaces: (Tally & { id: string })[];
  /** The persona's set-up stands first, with the id `(setup)`, when it did not pass. */
  scenarios: ScenarioResult[];
}

export interface BoardStatus {
  persona: string;
  /** Null when it has never run in this checkout. */
  board: Board | null;
  /** The ids of scenarios that are new or have changed since they last ran. */
  stale: string[];
}

export const SETUP_ID = "(setup)";

export function isRed({ state }: { state: StepState }): boolean {
  return state === "failed" || state === "error";
}

/** It passed, or the application itself made it red. A server that was not running judges nothing. */
export function isJudged({ state, steps }: ScenarioResult): boolean {
  return state === "passed" || steps.some((step) => isRed(step) && !step.isInconclusive);
}

export function tally(scenarios: ScenarioResult[]): Tally {
  const steps = scenarios.flatMap((scenario) => scenario.steps);
  const of = (wanted: StepState): number => steps.filter(({ state }) => state === wanted).length;
  return {
    passed: of("passed"),
    failed: of("failed") + of("error"),
    errors: of("error"),
    blocked: of("blocked"),
    empty: of("empty"),
  };
}

export function boardOf(
  { persona, base, ranAt }: Pick<Board, "persona" | "base" | "ranAt">,
  scenarios: ScenarioResult[],
): Board {
  const surfaces = [...new Set(scenarios.map(({ surface }) => surface))].map((id) => ({
    id,
    ...tally(scenarios.filter(({ surface }) => surface === id)),
  }));
  return { version: BOARD_VERSION, persona, base, ranAt, ...tally(scenarios), surfaces, scenarios };
}

export function digestAsRun({ persona }: Corpus, scenario: { digest: string }): string {
  return persona.digest.slice(0, 12) + scenario.digest.slice(0, 12);
}

/** A board is derived, so one that cannot be read counts as none. */
export function readBoard({ root }: Pick<Host, "root">, persona: string): Board | null {
  try {
    const board = JSON.parse(
      readCheckoutFile(root, `.bundlebox/out/cookbook/${persona}/board.json`) ?? "",
    ) as Board;
    return board.version === BOARD_VERSION ? boardOf(board, board.scenarios) : null;
  } catch {
    return null;
  }
}

/** One entry for each corpus in the checkout. It runs nothing. */
export async function readBoards(host: Pick<Host, "root">): Promise<BoardStatus[]> {
  const tree = cookbookOnDisk(host.root);
  return Promise.all(
    corpusIds(tree).map(async (persona) => {
      const corpus = await readCorpus(tree, persona);
      const last = readBoard(host, persona);
      const results = last?.scenarios.filter(({ file }) => tree.has(file)) ?? [];
      const digests = new Map(results.map(({ file, digest }) => [file, digest]));
      const stale = corpus.scenarios.filter(
        (scenario) => digests.get(scenario.file) !== digestAsRun(corpus, scenario),
      );
      return { persona, board: last && boardOf(last, results), stale: stale.map(({ id }) => id) };
    }),
  );
}
