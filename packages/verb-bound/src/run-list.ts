import type { Command } from "@bundlebox/core";
import { clip, count, table } from "@bundlebox/lib-text";
import { listRuns, type RunSummary } from "./runs/find.ts";

const input = {
  limit: { type: "integer", min: 1, default: 20, summary: "The most runs to list, newest last" },
} as const;

const command: Command<typeof input, { runs: RunSummary[] }> = {
  effect: "read",
  input,
  run: ({ limit }, host) => ({ runs: listRuns(host).slice(-limit) }),

  render({ runs }) {
    if (runs.length === 0) return "No run has been started here.";
    return table(
      runs.map((run) => [
        run.lane ?? run.run_id,
        run.incomplete ? "incomplete" : run.status,
        count(run.step_count, "evaluation"),
        run.latest_decision ? `${run.latest_decision} (${run.latest_assurance})` : "undecided",
        clip(run.task.replaceAll("\n", " "), 60),
      ]),
    );
  },
  next({ runs }) {
    const last = runs.at(-1);
    return last ? `bound inspect ${last.lane ?? last.run_id}` : 'bound run start "<task>"';
  },
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bound run list": typeof command;
  }
}
