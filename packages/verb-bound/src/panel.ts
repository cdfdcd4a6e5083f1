import type { Block, Panel } from "@bundlebox/core";
import { clip, number } from "@bundlebox/lib-text";
import { attemptsOf } from "./runs/attempts.ts";
import { listRuns, loadRun } from "./runs/find.ts";
import { TONES, treeOf } from "./runs/tree.ts";

const MOST_RUNS = 50;

const panel: Panel = (host) => {
  const all = listRuns(host);
  if (all.length === 0) {
    const text =
      "Nothing has been decided here yet. Each attempt of a lane or of a run appears with its evidence.";
    return [{ type: "note", text, command: 'work "<task>" --apply' }];
  }
  const rows = all
    .slice(-MOST_RUNS)
    .toReversed()
    .map((summary) => {
      const { run_id, lane, task, latest_decision: latest, latest_assurance, started_at } = summary;
      const attempts = attemptsOf(loadRun(host, summary));
      const details: Block[] = [
        ...(attempts.length > 0 ? [{ type: "tree" as const, nodes: treeOf(attempts) }] : []),
        {
          type: "note",
          text: `The run is ${summary.incomplete ? "incomplete" : summary.status}.`,
          command: `bound report ${lane ?? run_id}`,
        },
      ];
      const course = attempts.map(({ gate }) => gate.final_decision).join(" → ");
      const badge = latest ? { text: latest, tone: TONES[latest] } : { text: "undecided" };
      return {
        key: run_id,
        cells: [lane ?? run_id, badge, clip(task, 200), clip(course, 120), latest_assurance, started_at],
        details,
      };
    });
  const blocks: Block[] = [
    {
      type: "table",
      columns: [
        { label: "Run", format: "code" },
        { label: "Decision" },
        { label: "Task" },
        { label: "Course" },
        { label: "Assurance" },
        { label: "Started", format: "time" },
      ],
      rows,
    },
  ];
  if (all.length > MOST_RUNS)
    blocks.push({
      type: "note",
      text: `The table holds the newest ${MOST_RUNS} of ${number(all.length)} runs.`,
    });
  return blocks;
};

export default panel;
