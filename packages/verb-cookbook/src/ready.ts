// What `run` and `prove` settle before anything is sent.
import { type Host, suggest, UserError } from "@bundlebox/core";
import {
  type Board,
  boardOf,
  checkCorpus,
  type Corpus,
  describeProblem,
  SETUP_ID,
  type ScenarioResult,
} from "@bundlebox/lib-scenarios";
import { count, indent } from "@bundlebox/lib-text";
import { consentItems } from "./consent.ts";
import { runCorpus } from "./run/corpus.ts";

const MOST_PROBLEMS_SHOWN = 20;
const PROGRESS_MS = 2000;

export const ONLY_INPUT = {
  type: "list",
  commas: true,
  default: [],
  summary: "Run only these scenarios or surfaces, by id",
} as const;

/** Refuses before anything is sent, since a malformed scenario left out would make the rest look complete. */
export function soundScenarios(corpus: Corpus, only: string[]): Corpus["scenarios"] {
  const isChosen = ({ id, surface }: { id: string; surface: string }): boolean =>
    only.length === 0 || only.includes(id) || only.includes(surface);
  const others = new Set(corpus.scenarios.filter((scenario) => !isChosen(scenario)).map(({ file }) => file));
  const problems = checkCorpus(corpus).filter(({ file }) => !others.has(file));
  if (problems.length > 0) {
    const list = problems.slice(0, MOST_PROBLEMS_SHOWN).map(describeProblem).join("\n");
    throw new UserError(
      `The scenarios have ${count(problems.length, "problem")}, so nothing was run.\n${indent(list)}`,
      "Mend them, and run again.",
    );
  }
  const names = [...new Set(corpus.scenarios.flatMap(({ id, surface }) => [id, surface]))];
  const unknown = only.find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new UserError(`There is no scenario or surface "${unknown}".`, suggest(unknown, names));
  if (names.length === 0)
    throw new UserError(
      `The persona "${corpus.id}" has no scenarios.`,
      "Add one under its scenarios folder.",
    );
  return corpus.scenarios.filter(isChosen);
}

/** The commands and addresses of a corpus that the user has not agreed to. */
export function withoutConsent(host: Host, corpus: Corpus): Set<string> {
  return new Set(consentItems(host, corpus).flatMap(({ granted, detail }) => (granted ? [] : detail)));
}

/** `results` has the set-up whatever its state; the board has it only when it did not hold. */
export async function play(
  host: Host,
  corpus: Corpus,
  scenarios: Corpus["scenarios"],
  base: string | null,
): Promise<{ board: Board; results: ScenarioResult[] }> {
  const ungranted = withoutConsent(host, corpus);
  const ranAt = new Date().toISOString();
  const progress = (text: string | null): void => host.notify({ type: "progress", key: "cookbook", text });
  let shownAt = Date.now();
  const results = await runCorpus(corpus, scenarios, {
    root: host.root,
    env: host.env,
    signal: host.signal,
    base,
    refusalOf: (line) =>
      ungranted.has(line)
        ? `its shell steps need your consent. "${host.bin} trust" lists them, and --apply gives it.`
        : undefined,
    onProgress(done) {
      // Off a terminal, each notice is a line of its own.
      if (Date.now() - shownAt < PROGRESS_MS) return;
      shownAt = Date.now();
      progress(`${done} of ${count(scenarios.length, "scenario")}`);
    },
  }).finally(() => progress(null));
  const shown = results.filter(
    ({ id, state }) => id !== SETUP_ID || (state !== "passed" && state !== "empty"),
  );
  return { board: boardOf({ persona: corpus.id, base, ranAt }, shown), results };
}
