import { type Host, type PlannedCommand, UserError } from "@bundlebox/core";
import { findPlaces } from "@bundlebox/core/internal";
import { wiredAgents } from "@bundlebox/lib-hook";
import { chooseAgent } from "@bundlebox/lib-lane";
import { describeStep } from "@bundlebox/lib-project";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip, count, indent, table } from "@bundlebox/lib-text";
import { dollars } from "@bundlebox/lib-usage";
import { laneFor, type PinnedTask, type Setting } from "./ab/arms.ts";
import { compare, FEWEST_TASKS } from "./ab/compare.ts";
import { renderReport, type Report } from "./ab/report.ts";
import { runTrial } from "./ab/trial.ts";
import { STREAM } from "./own/report.ts";
import { commitOf, readSuite } from "./own/suite.ts";

const input = {
  maxUsd: { type: "number", min: 0.01, required: true, summary: "The most to spend in all, at list prices" },
  agent: { type: "string", summary: "The agent for both arms (lanes.agent)" },
  model: { type: "string", summary: "The model for both arms (lanes.model)" },
  limit: { type: "integer", min: 1, summary: "Only the first this many tasks" },
  repeats: {
    type: "integer",
    min: 1,
    max: 100,
    default: 1,
    summary: "How often to run each task in each arm",
  },
} as const;

interface Plan extends Setting {
  tasks: PinnedTask[];
  repeats: number;
  /** What will run in the lanes, besides the agent. */
  commands: string[];
  warnings: string[];
  missing?: { message: string; fix: string };
}

const command: PlannedCommand<typeof input, Plan, Report> = {
  effect: "spend",
  input,

  async plan({ maxUsd, limit, repeats, ...flags }, host) {
    const { model = host.config.lanes.model } = flags;
    const { name: agent, missing } = await chooseAgent(host, flags.agent ?? host.config.lanes.agent);
    if (!host.list("adapters").some(({ name, transcripts }) => name === agent && transcripts)) {
      throw missing
        ? new UserError(missing.message, missing.fix)
        : new UserError(
            `bundlebox cannot read what the agent "${agent}" spends.`,
            "Choose another with --agent.",
          );
    }
    const tasks: PinnedTask[] = [];
    const commands = new Set<string>();
    for (const task of readSuite(host).slice(0, limit)) {
      const pinned = { ...task, commit: await commitOf(host, task) };
      const { lane } = await laneFor(host, pinned);
      for (const step of [...lane.install, ...lane.checks]) commands.add(maskSecrets(describeStep(step)));
      tasks.push(pinned);
    }
    const warnings = warningsFor(host, agent, tasks);
    return { agent, model, maxUsd, repeats, tasks, commands: [...commands], warnings, missing };
  },

  renderPlan: ({ agent, model, maxUsd, repeats, tasks, commands, warnings, missing }, view) =>
    [
      `${count(2 * repeats * tasks.length, "lane")} with ${agent}${model && ` (${model})`}, half of them bare, one at a time, for at most ${dollars(maxUsd)}:`,
      indent(
        table(
          tasks.map(({ id, commit, task }) => [
            id,
            commit.slice(0, 8),
            clip(maskSecrets(task).split("\n", 1)[0] ?? "", 72),
          ]),
        ),
      ),
      ...(commands.length > 0 ? ["They run:", indent(commands.join("\n"))] : []),
      ...[...warnings, ...(missing ? [`${missing.message} ${missing.fix}`] : [])].map((text) =>
        view.warn(text),
      ),
    ].join("\n"),

  async apply({ agent, model, maxUsd, repeats, tasks, missing }, host) {
    if (missing) throw new UserError(missing.message, missing.fix);
    host.ledger.require("writable");
    const trial = await runTrial(host, Array.from({ length: repeats }, () => tasks).flat(), {
      agent,
      model,
      maxUsd,
    });
    host.notify({ type: "progress", key: "bench", text: null });
    host.ledger.append(STREAM, "bench.compared", { agent, model, ...trial });
    return { agent, model, ...trial, ...compare(trial.pairs) };
  },

  render: renderReport,
  exitCode: ({ pairs }) => (pairs.length > 0 ? 0 : 1),
  next: () => "lanes clean",
};

function warningsFor(host: Host, agent: string, tasks: PinnedTask[]): string[] {
  const { home } = findPlaces(host.cwd, host.env);
  const isWired = [undefined, host.root].some((root) => wiredAgents(home, root).includes(agent));
  const unchecked = tasks.filter(({ check }) => !check).length;
  return [
    isWired &&
      `${agent} is wired, so the bare arm may get bundlebox's help too. "${host.bin} unwire --apply" prevents that.`,
    unchecked > 0 &&
      `With no "check", ${count(unchecked, "task")} can be proven only by a test that the agent writes.`,
    tasks.length < FEWEST_TASKS && `A confidence interval needs at least ${FEWEST_TASKS} tasks.`,
  ].filter((warning) => warning !== false);
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bench ab": typeof command;
  }
}
