import type { View } from "@bundlebox/core";
import {
  type Board,
  isRed,
  type ScenarioResult,
  type StepResult,
  type Tally,
} from "@bundlebox/lib-scenarios";
import { count, indent, number, table } from "@bundlebox/lib-text";

const MOST_RED_SHOWN = 20;

export function labelOf({ number: position, name, action, actor }: StepResult): string {
  return `step ${position}${name ? ` "${name}"` : ""}, ${action}${actor ? ` as ${actor}` : ""}`;
}

/** The rule, what contradicts it, and the exchange. */
export function evidenceOf({ rule }: ScenarioResult, step: StepResult): string {
  return [
    ...rule.map((text) => `Rule: ${text}`),
    labelOf(step),
    ...step.reasons.map((reason) => indent(reason)),
    step.request && `Request\n${indent(step.request)}`,
    step.response && `Response\n${indent(step.response)}`,
  ]
    .filter(Boolean)
    .join("\n");
}

function describeTally({ passed, failed, errors, blocked, empty }: Tally): string {
  const unanswered = errors > 0 ? ` (${number(errors)} with no answer)` : "";
  return `${count(passed, "step")} passed, ${number(failed)} failed${unanswered}, ${number(blocked)} blocked${empty > 0 ? `, ${number(empty)} with nothing to assert` : ""}`;
}

export function isGreen({ scenarios }: Board): boolean {
  return scenarios.length > 0 && scenarios.every(({ state }) => state === "passed");
}

export function renderBoard(board: Board, view: View): string {
  const rows = board.surfaces.map(({ id, passed, failed, blocked }) => [
    id,
    `${passed} passed`,
    failed > 0 ? view.bad(`${failed} failed`) : "",
    blocked > 0 ? view.warn(`${blocked} blocked`) : "",
  ]);
  const red = board.scenarios.flatMap((scenario) =>
    scenario.steps
      .filter(isRed)
      .map((step) =>
        [
          `${view.bad(step.state)}  ${scenario.title}`,
          indent([view.dim(`${scenario.file}:${step.line}`), labelOf(step), ...step.reasons].join("\n")),
        ].join("\n"),
      ),
  );
  const untried = board.scenarios.filter(({ state }) => state === "blocked" || state === "empty");
  const whyUntried = untried.map(
    ({ id, steps }) =>
      steps.find(({ state }) => state === "blocked")?.reasons[0] ?? `${id} had nothing to compare`,
  );
  const obstacles = [...new Set(whyUntried)].map(
    (why) =>
      `${view.warn(`${count(whyUntried.filter((each) => each === why).length, "scenario")} not judged`)}: ${why}`,
  );
  return [
    `${view.bold(board.persona)}${board.base ? ` against ${board.base}` : ""}\n${indent(table(rows))}`,
    ...red.slice(0, MOST_RED_SHOWN),
    red.length > MOST_RED_SHOWN &&
      `And ${count(red.length - MOST_RED_SHOWN, "more red step")}; --json has them all.`,
    obstacles.join("\n"),
    (isGreen(board) ? view.good : view.bad)(`${describeTally(board)}.`),
  ]
    .filter(Boolean)
    .join("\n\n");
}
