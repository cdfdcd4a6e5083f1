import type { Badge, Block, Evidence, Panel, TableRow, Tone } from "@bundlebox/core";
import { hasStarted, laneRecords, type LaneReport, reportOf, tokensIn } from "@bundlebox/lib-lane";
import { clip, count, number } from "@bundlebox/lib-text";

const MOST_LANES = 500;
const MOST_EVIDENCE = 30;

const STATUS_TONES: Record<LaneReport["status"], Tone> = {
  running: "info",
  proven: "good",
  unproven: "warn",
  interrupted: "warn",
  failed: "bad",
};
/** What decides a verdict comes first. */
const EFFECT_TONES: Record<Evidence["effect"], Tone | undefined> = {
  blocks: "bad",
  "needs-approval": "warn",
  proves: "good",
  holds: undefined,
  note: undefined,
};

const panel: Panel = (host) => {
  const lanes = laneRecords(host).filter(hasStarted).map(reportOf).toReversed();
  if (lanes.length === 0) {
    const text = "No lane has run here yet. Give an agent a task, and its verdict appears as it works.";
    return [{ type: "note", text, command: 'work "<task>" --apply' }];
  }
  const having = (...statuses: LaneReport["status"][]): number =>
    lanes.filter(({ status }) => statuses.includes(status)).length;
  const figure = (label: string, value: number, tone: Tone) => ({
    label,
    value,
    tone: value ? tone : undefined,
  });
  const runs = new Set(lanes.map(({ runId }) => runId)).size;

  const blocks: Block[] = [
    {
      type: "figures",
      figures: [
        { label: `Lanes, in ${count(runs, "run")}`, value: lanes.length },
        figure("Running", having("running"), "info"),
        figure("Proven", having("proven"), "good"),
        figure("Unproven or interrupted", having("unproven", "interrupted"), "warn"),
        figure("Failed", having("failed"), "bad"),
      ],
    },
    {
      type: "table",
      columns: [
        { label: "Lane", format: "code" },
        { label: "Status" },
        { label: "Task" },
        { label: "Attempts", format: "number" },
        { label: "Tokens", format: "tokens" },
        { label: "Cost, as the agent says", format: "usd" },
      ],
      rows: lanes.slice(0, MOST_LANES).map(rowOf),
    },
  ];
  if (lanes.length > MOST_LANES)
    blocks.push({ type: "note", text: `The table holds the newest ${number(MOST_LANES)} lanes.` });
  return blocks;
};

function rowOf(lane: LaneReport): TableRow {
  const { id, status, reason, title, attempts, used, costUsd } = lane;
  const badge: Badge = { text: reason ? `${status}: ${reason}` : status, tone: STATUS_TONES[status] };
  const tokens = used && tokensIn(used);
  return {
    key: id,
    cells: [id, badge, clip(title, 200), attempts, tokens, costUsd],
    details: detailsOf(lane),
  };
}

function detailsOf({ id, runId, branch, head, status, evidence, agentSaid }: LaneReport): Block[] {
  const effects = Object.keys(EFFECT_TONES);
  const nodes = evidence
    .toSorted((a, b) => effects.indexOf(a.effect) - effects.indexOf(b.effect))
    .slice(0, MOST_EVIDENCE)
    .map(({ effect, subject, summary }) => ({
      label: subject,
      note: summary,
      badge: { text: effect, tone: EFFECT_TONES[effect] },
    }));
  const title = `Evidence${evidence.length > nodes.length ? `: ${nodes.length} of ${number(evidence.length)}` : ""}`;
  const blocks: Block[] = [];
  if (nodes.length > 0) blocks.push({ type: "tree", title, nodes });
  if (agentSaid) blocks.push({ type: "code", title: "The agent said", text: clip(agentSaid, 1000) });
  const hasBranch = head !== null || status === "running";
  blocks.push({
    type: "note",
    text: hasBranch ? `Run ${runId}, on the branch ${branch}.` : `Run ${runId}. It left no branch.`,
    command: head ? `lanes diff ${id}` : undefined,
  });
  return blocks;
}

export default panel;
