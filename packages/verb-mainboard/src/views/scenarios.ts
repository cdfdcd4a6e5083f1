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
      const scores = boards
        .flatMap((board) =>
          board.surfaces.flatMap(({ id }) => {
            const judged = board.scenarios.filter(
              (scenario) => scenario.surface === id && isJudged(scenario),
            );
            return judged.length === 0
              ? []
              : {
                  persona: board.persona,
                  id,
                  red: judged.filter(isRed),
                  share: judged.filter(isPassed).length / judged.length,
                };
          }),
        )
        .toSorted((a, b) => a.share - b.share);
      const observations = scores.flatMap(({ persona: owner, id, red, share }): Observation[] => {
        const severity = severityOfShare(share);
        const [title, evidence] = [
          `${id} passes ${percent(share)} of its scenarios`,
          `Red: ${listSome(red.map((each) => each.id))}`,
        ];
        return severity
          ? [
              {
                category: "SCORE",
                severity,
                subject: id,
                title,
                evidence,
                path: `${COOKBOOK_FOLDER}/${owner}/persona.json`,
              },
            ]
          : [];
      });
      return {
        summary: listSome(scores.map(({ id, share }) => `${id} ${percent(share)}`)),
        observations,
        command: observations.length > 0 ? "cookbook board" : undefined,
      };
    }),
};

export const cyberrender: BoardView = {
  question: "How much of the document do scenarios cover?",
  async read(ask, persona) {
    const worlds = (await ask("genesis list")).worlds.filter(
      (world) => (persona ?? world.persona) === world.persona,
    );
    if (worlds.length === 0) return vacant("no document has been read", "genesis PRD.md");
    const plans = await Promise.all(worlds.map(({ id }) => ask("genesis plan", { world: id })));
    const observations = plans.flatMap(({ world, source, coverage, gaps, phantom }): Observation[] => {
      const severity = coverage === null ? undefined : severityOfShare(coverage);
      const path = `.bundlebox/genesis/${world}/world.json`;
      const thin = {
        subject: "coverage",
        title: `Scenarios cover ${percent(coverage ?? 0)} of the capabilities in ${source}`,
        evidence: `Not covered: ${listSome(gaps.flatMap(({ kind, id }) => (kind === "rule" ? [] : id)))}`,
        path,
      };
      const stray = {
        subject: "phantom",
        title: `Scenarios call ${count(phantom.length, "route")} that ${source} does not have`,
        evidence: listSome(phantom.map(({ route }) => route)),
        path,
      };
      return [
        ...(severity ? [{ category: "COVERAGE" as const, severity, ...thin }] : []),
        ...(phantom.length > 0 ? [{ category: "GAP" as const, severity: "low" as const, ...stray }] : []),
      ];
    });
    const stale = worlds.filter(({ state }) => state === "stale");
    const shares = plans.map(
      ({ world, coverage }) => `${world} ${coverage === null ? "has no capabilities" : percent(coverage)}`,
    );
    return {
      summary: [listSome(shares), ...stale.map(({ source }) => `${source} has changed since`)].join("; "),
      observations,
      isPartial: stale.length > 0 || plans.some(({ coverage }) => coverage === null),
      command:
        stale.length > 0
          ? "genesis list"
          : observations.length > 0
            ? `genesis plan --world ${observations[0]?.path.split("/")[2]}`
            : undefined,
    };
  },
};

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
