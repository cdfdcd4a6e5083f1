import { suggest, UserError } from "@bundlebox/core";
import type { Phase } from "@bundlebox/lib-bound";
import type { Decision } from "@bundlebox/lib-verdict";
import { type Attempted, attemptsOf, phaseOf, standing } from "./runs/attempts.ts";
import { eventsOf, type Run } from "./runs/find.ts";

export const STEERING: Record<Decision, string> = {
  ACCEPT: "The step is good enough. Stop working on it, and go on.",
  RETRY: "Keep the approach, and mend only what failed.",
  REPLAN: "Go back to the checkpoint, and take another approach.",
  ROLLBACK: "Go back to the checkpoint, and stop.",
};

export interface NextStep {
  phase: Phase;
  /** The phase's id, with `-R1` after its first replan. */
  contractId: string;
  earlier: Attempted[];
}

export function phasesOf(run: Run): Phase[] {
  return eventsOf(run, "plan.recorded")[0]?.phases ?? [];
}

/** Only an ACCEPT on evidence that bundlebox collected closes a phase. */
export function openPhases(run: Run): Phase[] {
  const closed = standing(attemptsOf(run)).filter(
    ({ gate, completed }) => gate.final_decision === "ACCEPT" && completed.basis,
  );
  return phasesOf(run).filter(({ id }) => !closed.some(({ phase }) => phase === id));
}

/** The phase that is named, else the plan's first open one, else the one that was worked on last. */
export function nextStep(run: Run, named?: string): NextStep {
  const [attempts, phases] = [attemptsOf(run), phasesOf(run)];
  const id = phaseOf(named ?? openPhases(run)[0]?.id ?? attempts.at(-1)?.phase ?? "PHASE-001");
  const planned = phases.find((phase) => phase.id === id);
  if (!planned && phases.length > 0)
    throw new UserError(
      `The plan has no ${id}.`,
      suggest(
        id,
        phases.map((phase) => phase.id),
      ),
    );
  const earlier = attempts.filter(({ phase }) => phase === id);
  const replans = earlier.filter(({ gate }) => gate.final_decision === "REPLAN").length;
  const { task } = run.summary;
  return {
    phase: planned ?? { id, title: task, goal: task, checks: [] },
    contractId: replans > 0 ? `${id}-R${replans}` : id,
    earlier,
  };
}
