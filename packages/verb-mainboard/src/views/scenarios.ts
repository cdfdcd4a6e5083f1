import type { Ask } from "@bundlebox/lib-consult";
import { type Board, COOKBOOK_FOLDER, isJudged, isRed, type ScenarioResult } from "@bundlebox/lib-scenarios";
import { count, listSome } from "@bundlebox/lib-text";
import {
  type BoardView,
  type Observation,
  percent,
  severityOfShare,
  type Sight,
  unseen,
  vacant,
} from "./view.ts";

export const cookbook: BoardView = {
  question: "Does it keep its rules?",
  isRecordedElsewhere: true,
  async refresh(ask, { base, persona }) {
    for (const status of (await ask("cookbook board", { persona })).boards)
      await ask("cookbook run", { persona: status.persona, base });
  },
  read: (ask, persona) =>
    fromBoards(ask, persona, (boards) => {
      const judged = boards.flatMap(({ scenarios }) => scenarios.filter(isJudged));
      const observations = judged.flatMap(({ file, title, severity, rule, steps }) =>
        steps.filter(isRed).map(({ line, action, reasons }): Observation => ({
          category: "CONTRACT",
          severity,
          subject: action,
          title: `${title}: ${reasons[0]}`,
          evidence: [...rule, action, ...reasons].join("\n"),
          path: file,
          line,
        })),
      );
      return {
        summary: `${judged.filter(isPassed).length} of ${count(judged.length, "scenario")} pass`,
        observations,
        command: observations.length > 0 ? "compile" : undefined,
      };
    }),
};

export const scoreyard: BoardView = {
  question: "Which surfaces are weak?",
  refresh: cookbook.refresh,
  read: (ask, persona) =>
    fromBoards(ask, persona, (boards) => {
      const scores = boards.flatMap(scoresOf).toSorted((a, b) => a.share - b.share);
      const observations = scores.flatMap(weaknessOf);
      return {
        summary: listSome(scores.map(({ id, share }) => `${id} ${percent(share)}`)),
        observations,
        command: observations.length > 0 ? "cookbook board" : undefined,
      };
    }),
};

interface Score {
  persona: string;
  /** A surface's. */
  id: string;
  red: ScenarioResult[];
  share: number;
}

function scoresOf({ persona, surfaces, scenarios }: Board): Score[] {
  return surfaces.flatMap(({ id }) => {
    const judged = scenarios.filter((scenario) => scenario.surface === id && isJudged(scenario));
    if (judged.length === 0) return [];
    return { persona, id, red: judged.filter(isRed), share: judged.filter(isPassed).length / judged.length };
  });
}

function weaknessOf({ persona, id, red, share }: Score): Observation | [] {
  const severity = severityOfShare(share);
  if (!severity) return [];
  return {
    category: "SCORE",
    severity,
    subject: id,
    title: `${id} passes ${percent(share)} of its scenarios`,
    evidence: `Red: ${listSome(red.map((each) => each.id))}`,
    path: `${COOKBOOK_FOLDER}/${persona}/persona.json`,
  };
}

function isPassed({ state }: ScenarioResult): boolean {
  return state === "passed";
}

/** Adds what the boards leave open to what `judge` sees in them. */
async function fromBoards(
  ask: Ask,
  persona: string | undefined,
  judge: (boards: Board[]) => Sight,
): Promise<Sight> {
  const statuses = (await ask("cookbook board", { persona })).boards;
  if (statuses.length === 0) return vacant("there are no scenarios", "genesis PRD.md");
  const boards = statuses.flatMap(({ board }) => board ?? []);
  const scenarios = boards.flatMap((board) => board.scenarios);
  const unjudged = scenarios.filter((scenario) => !isJudged(scenario));
  const why = unjudged.flatMap(({ steps }) => steps.flatMap(({ reasons }) => reasons))[0];
  if (unjudged.length === scenarios.length)
    return unseen(why ?? "the scenarios have not been run", "mainboard run");
  const stale = statuses.flatMap((status) => status.stale).length;
  const notes = [
    unjudged.length > 0 && `${unjudged.length} not judged`,
    stale > 0 && `${stale} new or changed since`,
  ].filter(Boolean);
  const sight = judge(boards);
  return {
    ...sight,
    summary: [sight.summary, ...notes].join("; "),
    isPartial: notes.length > 0,
    command: sight.command ?? (notes.length > 0 ? "mainboard run" : undefined),
  };
}
