import { type Host, type PlannedCommand, UserError } from "@bundlebox/core";
import { readTask, TASK_INPUT, WORK_KINDS } from "@bundlebox/lib-brief";
import { RUNNING, type RunPlan, type RunReport, streamOf, withPullRequests } from "@bundlebox/lib-lane";

const input = {
  ...TASK_INPUT,
  check: {
    type: "list",
    default: [],
    summary: "A command that fails now and must pass afterwards; may be repeated",
  },
  issue: {
    type: "integer",
    min: 1,
    summary: "Take the task from this GitHub issue; any words of yours are added",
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
  executor: { type: "string", summary: "Where the lane runs, such as local or bullmq (lanes.executor)" },
} as const;

/** Only strings the steps together: compile, route, run. */
const command: PlannedCommand<typeof input, RunPlan, RunReport> = {
  ...RUNNING,
  input,

  async plan({ check, agent, model, executor, files, kind, continue: lane, issue, ...source }, host) {
    if (issue !== undefined && lane !== undefined)
      throw new UserError("--issue starts a new lane, and --continue goes on with one.", "Give one of them.");
    const text = issue === undefined ? await readTask(host, source) : await taskOfIssue(host, issue, source);
    if (lane !== undefined) {
      const unused = [files.length > 0 && "--files", kind !== input.kind.default && "--kind"].filter(Boolean);
      for (const flag of unused)
        host.notify({
          type: "warning",
          text: `${flag} has no effect with --continue: the lane keeps its brief.`,
        });
      return host.call("run", { continue: lane, feedback: text, check, agent, model, executor });
    }
    const { id: units } = await host.call("compile", { text, files, kind, check });
    const { runId } = await host.call("route", { units, agent });
    if (issue !== undefined) host.ledger.append(streamOf(runId), "run.issue", { number: issue });
    return host.call("run", { plan: runId, model, executor });
  },

  apply({ runId, agent, model, executor, followUp, lanes, missing }, host) {
    if (missing) throw new UserError(missing.message, missing.fix);
    const which = followUp
      ? { continue: lanes[0]?.id, feedback: followUp.feedback, check: followUp.checks }
      : { plan: runId };
    return host.call("run", { ...which, agent, model, executor }, { apply: true });
  },
};

async function taskOfIssue(
  host: Host,
  number: number,
  source: { task?: string; file?: string },
): Promise<string> {
  const { text, isOpen } = await host.call("git issue", { number });
  if (!isOpen) host.notify({ type: "warning", text: `The issue #${number} is closed.` });
  return (source.task ?? source.file) === undefined ? text : `${text}\n\n${await readTask(host, source)}`;
}

const offered = withPullRequests(command);
export default offered;

declare module "@bundlebox/core" {
  interface Commands {
    work: typeof offered;
  }
}
