import { randomBytes } from "node:crypto";
import {
  actionOf,
  type Corpus,
  digestAsRun,
  type InFile,
  isRed,
  type Scenario,
  type ScenarioResult,
  type ScenarioStep,
  SETUP_ID,
  type StepResult,
  type StepState,
} from "@bundlebox/lib-scenarios";
import pLimit from "p-limit";
import { createClient } from "./client.ts";
import type { Run, RunOptions, Session } from "./context.ts";
import { createMasker } from "./masking.ts";
import { type Outcome, runStep } from "./step.ts";
import { fill, MissingValue, type Scope } from "./template.ts";

const WORST_FIRST: StepState[] = ["failed", "error", "blocked", "passed"];

/** Runs the set-up once, then the scenarios. The set-up's result stands first, whatever its state. */
export async function runCorpus(
  corpus: Corpus,
  scenarios: Corpus["scenarios"],
  options: RunOptions,
): Promise<ScenarioResult[]> {
  const { persona } = corpus;
  const run: Run = {
    ...options,
    corpus,
    client: createClient(persona, options.signal),
    masker: createMasker(options.env),
  };
  const scope: Scope = {
    vars: {},
    base: options.base ?? "",
    run: randomBytes(4).toString("hex"),
    zone: persona,
    env: options.env,
    now: Date.now,
  };
  let obstacle: string | undefined;
  try {
    for (const [name, value] of Object.entries(persona.vars)) scope.vars[name] = fill(value, scope);
  } catch (error) {
    if (!(error instanceof MissingValue)) throw error;
    obstacle = error.message;
  }
  run.masker.byName(scope.vars);

  const shared: Session = { scope, jars: new Map(), lost: new Set() };
  const steps = persona.setup.map((step) => ({ ...step, precondition: true }));
  const asScenario = {
    ...persona,
    id: SETUP_ID,
    surface: SETUP_ID,
    severity: "high" as const,
    title: "The persona's set-up",
    rule: [],
    steps,
  };
  const setup = await runScenario(asScenario, run, shared, obstacle);
  if (setup.state === "blocked")
    obstacle ??= setup.steps.find(({ state }) => state === "blocked")?.reasons[0];
  else if (isRed(setup)) obstacle ??= "the set-up failed";

  let done = 0;
  const results = await pLimit(persona.parallel).map(scenarios, async (scenario) => {
    const jars = new Map([...shared.jars].map(([actor, jar]) => [actor, jar.cloneSync() ?? jar]));
    const result = await runScenario(scenario, run, { scope: { ...scope }, jars, lost: new Set() }, obstacle);
    options.onProgress?.(++done);
    return result;
  });
  // A credential may have been met only after a step had quoted it.
  return [setup, ...results].map((result) => ({
    ...result,
    steps: result.steps.map((step) => (isRed(step) ? run.masker.all(step) : step)),
  }));
}

async function runScenario(
  scenario: Scenario & InFile,
  run: Run,
  session: Session,
  outside?: string,
): Promise<ScenarioResult> {
  const { id, surface, severity, title = scenario.question ?? id, rule, file } = scenario;
  const ranAt = new Date().toISOString();
  // Half a scenario could leave the server in a state that its other half was to undo.
  let obstacle = outside ?? scenario.steps.map((step) => step.run && run.refusalOf?.(step.run)).find(Boolean);
  const steps: StepResult[] = [];
  for (const [index, step] of scenario.steps.entries()) {
    const { vars } = session.scope;
    const outcome: Outcome = obstacle
      ? { state: "blocked", reasons: [obstacle] }
      : await runStep(step, run, session);
    const hasHeld = outcome.state === "passed" || outcome.state === "empty";
    if (!hasHeld) {
      // What a red step returned is no ground for the steps that follow.
      const names = Object.keys(step.save ?? {});
      session.scope.vars = Object.fromEntries(Object.entries(vars).filter(([name]) => !names.includes(name)));
      for (const name of names) session.lost.add(name);
    }
    obstacle ??= obstacleAfter(step, outcome, index + 1);
    steps.push({
      number: index + 1,
      line: scenario.lineOf([id === SETUP_ID ? "setup" : "steps", index]),
      name: step.name,
      action: run.masker.show(actionOf(step), 200),
      actor: step.as,
      ...outcome,
    });
  }
  const state = WORST_FIRST.find((each) => steps.some((step) => step.state === each)) ?? "empty";
  return {
    id,
    surface,
    severity,
    title,
    rule,
    file,
    digest: digestAsRun(run.corpus, scenario),
    ranAt,
    state,
    steps,
  };
}

/** Why the steps after this one cannot be judged, if they cannot. */
function obstacleAfter(
  { precondition }: ScenarioStep,
  { state, reasons }: Outcome,
  number: number,
): string | undefined {
  if (state === "blocked") return reasons[0];
  if (state === "error") return `step ${number} had no answer`;
  return state === "failed" && precondition ? `step ${number} is a precondition, and failed` : undefined;
}
