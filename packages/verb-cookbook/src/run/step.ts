import { messageOf } from "@bundlebox/core";
import { type Expect, expectationsOf, type ScenarioStep, type StepResult } from "@bundlebox/lib-scenarios";
import { type Answer, isHeaderPath, lookUp } from "./answer.ts";
import type { Action, Run, Session } from "./context.ts";
import { NoAnswer } from "./exchange.ts";
import { judge } from "./expect.ts";
import { httpAction } from "./http-action.ts";
import { shellAction, staticAction } from "./local-actions.ts";
import { fill, fillText, MissingValue, type Scope } from "./template.ts";

export type Outcome = Omit<StepResult, "number" | "line" | "name" | "action" | "actor">;

/** Carries out one step and judges it. Only an interruption throws. */
export async function runStep(step: ScenarioStep, run: Run, session: Session): Promise<Outcome> {
  const { client, masker } = run;
  run.signal.throwIfAborted();
  if (step.do !== undefined && client.halted)
    return { state: "blocked", reasons: [masker.show(client.halted, 400)] };
  let action: Action | undefined;
  try {
    const own = fill(run.corpus.persona.actors[step.as ?? ""]?.vars ?? {}, session.scope) as object;
    const scope = { ...session.scope, vars: { ...session.scope.vars, ...own } };
    const expect = fillExpectations(expectationsOf(step), scope);
    if (step.do !== undefined) action = httpAction(step, run, { ...session, scope });
    else if (step.run !== undefined) action = shellAction(step.run, run, scope);
    else action = staticAction(step.static?.file ?? "", run, scope);

    const answer = await action.perform();
    masker.byName(answer.json);
    const { faults, isEmpty } = judge(expect, answer, masker);
    const unsaved = save(step, answer, run, session);
    const measured = { status: answer.status, ms: Math.round(answer.ms) };
    const reasons = faults.length > 0 ? faults : unsaved;
    if (reasons.length === 0) return { state: isEmpty ? "empty" : "passed", reasons, ...measured };
    return {
      state: "failed",
      reasons,
      ...measured,
      request: action.request(),
      response: action.describe(answer),
    };
  } catch (error) {
    run.signal.throwIfAborted();
    const reasons = [
      masker.show(error instanceof RangeError ? "the answer is nested too deeply" : messageOf(error), 400),
    ];
    if (error instanceof MissingValue) return { state: "blocked", reasons };
    const isTelling =
      error instanceof NoAnswer &&
      (error.kind === "broken" || (error.kind === "silent" && client.hasAnswered));
    return {
      state: "error",
      reasons,
      request: action?.request(),
      ...(!isTelling && { isInconclusive: true }),
    };
  }
}

/** In a pattern, a value matches itself and nothing else. */
function fillExpectations({ matches, json_matches, each, ...rest }: Expect, scope: Scope): Expect {
  const pattern = (text: string): string =>
    fillText(text, scope, (value) => value.replaceAll(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const byPath = <Value>(
    record: Record<string, Value>,
    change: (value: Value) => Value,
  ): Record<string, Value> =>
    Object.fromEntries(Object.entries(record).map(([path, value]) => [fillText(path, scope), change(value)]));
  return {
    ...(fill(rest, scope) as Expect),
    ...(matches && { matches: matches.map(pattern) }),
    ...(json_matches && { json_matches: byPath(json_matches, pattern) }),
    ...(each && { each: byPath(each, (ofItem) => fillExpectations(ofItem, scope)) }),
  };
}

/** Returns what could not be saved. */
function save(step: ScenarioStep, answer: Answer, { masker }: Run, { scope, lost }: Session): string[] {
  return Object.entries(step.save ?? {}).flatMap(([name, path]) => {
    const value = lookUp(answer, path);
    if (value === undefined)
      return `save ${name}: the answer ${answer.json === undefined && !isHeaderPath(path) ? "is not JSON" : `has no ${path}`}`;
    scope.vars = { ...scope.vars, [name]: value };
    lost.delete(name);
    masker.byName({ [name]: value });
    return [];
  });
}
