import type { Command } from "@bundlebox/core";
import { table } from "@bundlebox/lib-text";
import { attemptsOf, standing } from "./runs/attempts.ts";
import { findRun, RUN_WORD } from "./runs/find.ts";
import { record, requireLineage } from "./runs/record.ts";
import { type Replay, revalidate } from "./runs/replay.ts";

const WORST_FIRST = ["inconsistent", "not-reproducible", "stale", "same"] as const;

const input = { run: RUN_WORD } as const;

interface Revalidation {
  run_id: string;
  lane: string | null;
  verdict: Replay["verdict"];
  /** Each phase's last evaluation. */
  evaluations: (Replay & { contract_id: string; attempt: number; evaluation_id: string })[];
}

const command: Command<typeof input, Revalidation> = {
  effect: "read",
  input,

  async run({ run: name }, host) {
    requireLineage(host);
    const run = findRun(host, name);
    const { run_id, lane } = run.summary;
    const evaluations: Revalidation["evaluations"] = [];
    for (const each of standing(attemptsOf(run))) {
      const { step_id, evaluation_id } = each.completed;
      const replayed = await revalidate(host, run, each);
      record(host, run_id, [{ event: "evaluation.revalidated", step_id, evaluation_id, ...replayed }]);
      evaluations.push({
        contract_id: each.started.contract_id,
        attempt: each.started.attempt,
        evaluation_id,
        ...replayed,
      });
    }
    const worst = WORST_FIRST.find((verdict) => evaluations.some((each) => each.verdict === verdict));
    const verdict = worst ?? "not-reproducible";
    if (!worst)
      record(host, run_id, [
        { event: "evaluation.revalidated", verdict, reasons: ["nothing was evaluated"], result: null },
      ]);
    return { run_id, lane, verdict, evaluations };
  },

  render({ evaluations }, view) {
    if (evaluations.length === 0)
      return `${view.warn("not-reproducible")}: nothing in this run was evaluated.`;
    return table(
      evaluations.map(({ contract_id, attempt, verdict, reasons, result }) => [
        `${contract_id}, attempt ${attempt}`,
        (verdict === "same" ? view.good : verdict === "inconsistent" ? view.bad : view.warn)(verdict),
        reasons.join("\n") || `${result?.decision} again`,
      ]),
    );
  },
  exitCode: ({ verdict }) => (verdict === "same" ? 0 : 1),
  next({ verdict, lane, run_id }) {
    if (verdict !== "stale") return `bound inspect ${lane ?? run_id}`;
    return lane ? `finish ${lane}` : `bound verify --run ${run_id}`;
  },
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bound revalidate": typeof command;
  }
}
