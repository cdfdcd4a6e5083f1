import { type PlannedCommand, UserError } from "@bundlebox/core";
import { readTask, TASK_INPUT, WORK_KINDS } from "@bundlebox/lib-brief";
import {
  exitCodeOf,
  nextAfterRun,
  renderRunPlan,
  renderRunReport,
  type RunPlan,
  type RunReport,
} from "@bundlebox/lib-lane";

const input = {
  ...TASK_INPUT,
  check: {
    type: "list",
    default: [],
    summary: "A command that fails now and must pass afterwards; may be repeated",
  },
  continue: { type: "string", summary: "Go on with this lane; the text is then your feedback" },
  kind: {
    type: "string",
    choices: WORK_KINDS,
    default: "fix",
    summary: "The kind of work, which sets the output reserve",
  },
  agent: { type: "string", summary: "The adapter to use, such as claude or custom" },
  model: { type: "string", summary: "The agent's model" },
} as const;

/** Only strings the steps together: compile, route, run. */
const command: PlannedCommand<typeof input, RunPlan, RunReport> = {
  effect: "spend",
  input,

  async plan({ check, agent, model, files, kind, continue: lane, ...source }, host) {
    const text = await readTask(host, source);
    if (lane !== undefined) return host.call("run", { continue: lane, feedback: text, check, agent, model });
    const { id: units } = await host.call("compile", { text, files, kind, check });
    const { runId } = await host.call("route", { units, agent });
    return host.call("run", { plan: runId, model });
  },
  renderPlan: renderRunPlan,
  nextAfterPlan: ({ applyWith }) => applyWith,

  apply({ runId, agent, model, followUp, lanes, missing }, host) {
    if (missing) throw new UserError(missing.message, missing.fix);
    const which = followUp
      ? { continue: lanes[0]?.id, feedback: followUp.feedback, check: followUp.checks }
      : { plan: runId };
    return host.call("run", { ...which, agent, model }, { apply: true });
  },
  render: renderRunReport,
  exitCode: exitCodeOf,
  next: nextAfterRun,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    work: typeof command;
  }
}
