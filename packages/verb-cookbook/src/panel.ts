import type { Badge, Block, Panel, TableRow } from "@bundlebox/core";
import {
  type BoardStatus,
  isRed,
  readBoards,
  type ScenarioResult,
  type StepState,
} from "@bundlebox/lib-scenarios";
import { count } from "@bundlebox/lib-text";
import { evidenceOf, labelOf } from "./describe.ts";

const BADGES: Record<StepState, Badge> = {
  failed: { text: "failed", tone: "bad", rank: 0 },
  error: { text: "error", tone: "bad", rank: 1 },
  blocked: { text: "blocked", tone: "warn", rank: 2 },
  empty: { text: "empty", tone: "info", rank: 3 },
  passed: { text: "passed", tone: "good", rank: 4 },
};

export default (async (host) => {
  const boards = await readBoards(host);
  if (boards.length === 0)
    return [{ type: "note", text: "There are no scenarios yet.", command: "genesis PRD.md" }];
  return boards.flatMap(blocksOf);
}) satisfies Panel;

function blocksOf({ persona, board, stale }: BoardStatus): Block[] {
  const command = `cookbook run${/^[\p{L}\p{N}_-]+$/u.test(persona) ? ` --persona ${persona}` : ""}`;
  if (!board) return [{ type: "note", title: persona, text: "Its scenarios have not been run.", command }];
  const { passed, failed, blocked, ranAt, base, scenarios } = board;
  const worstFirst = scenarios.toSorted((a, b) => (BADGES[a.state].rank ?? 0) - (BADGES[b.state].rank ?? 0));
  return [
    {
      type: "figures",
      title: persona,
      figures: [
        { label: "Steps passed", value: passed, tone: "good" },
        { label: "Failed", value: failed, tone: failed > 0 ? "bad" : undefined },
        { label: "Blocked", value: blocked, tone: blocked > 0 ? "warn" : undefined },
        { label: "Last run", value: ranAt, format: "time", note: base ?? undefined },
      ],
    },
    ...(stale.length > 0
      ? [
          {
            type: "note" as const,
            text: `New or changed since then: ${count(stale.length, "scenario")}.`,
            command,
          },
        ]
      : []),
    {
      type: "table",
      columns: [{ label: "State" }, { label: "Surface" }, { label: "Scenario" }, { label: "Why" }],
      rows: worstFirst.map(rowOf),
    },
  ];
}

function rowOf(scenario: ScenarioResult): TableRow {
  const { file, state, surface, title, steps } = scenario;
  return {
    key: file,
    cells: [BADGES[state], surface, title, steps.flatMap(({ reasons }) => reasons)[0] ?? ""],
    details: [
      {
        type: "tree",
        title: file,
        nodes: steps.map((step) => ({
          label: labelOf(step),
          badge: BADGES[step.state],
          note: step.reasons[0],
        })),
      },
      ...steps.filter(isRed).map((step): Block => ({ type: "code", text: evidenceOf(scenario, step) })),
    ],
  };
}
