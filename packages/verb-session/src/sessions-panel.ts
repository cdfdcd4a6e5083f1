import type { Block, Panel, TableRow } from "@bundlebox/core";
import { number } from "@bundlebox/lib-text";
import { promptTokens, type Session } from "@bundlebox/lib-usage";
import { SPENDING_HEADINGS } from "./format.ts";
import { snapshotOf } from "./snapshot.ts";

const MOST_SESSIONS = 20_000;
/** Some agents' ids start with the time, so a shorter start would not tell them apart. */
const ID_LENGTH = 18;

const panel: Panel = async (host) => {
  const { sessions } = await snapshotOf(host);
  if (sessions.length === 0)
    return [
      { type: "note", text: "Each agent session in this project is listed here, from its first reply on." },
    ];
  const table: Block = {
    type: "table",
    columns: [
      { label: "Session", format: "code" },
      { label: "Agent" },
      { label: "Models" },
      { label: "Last reply", format: "time" },
      ...SPENDING_HEADINGS.map((label) => ({
        label,
        format: label === "Cost" ? ("usd" as const) : ("tokens" as const),
      })),
    ],
    rows: sessions.slice(0, MOST_SESSIONS).map(rowOf),
  };
  if (sessions.length <= MOST_SESSIONS) return [table];
  const text = `The table holds the newest ${number(MOST_SESSIONS)} of ${number(sessions.length)}.`;
  return [table, { type: "note", text, command: "session list --csv" }];
};

function rowOf(session: Session): TableRow {
  const { id, agent, models, started, ended, used, costUsd, replies, cwd, hasTranscript } = session;
  const { input, cacheRead, cacheWrite, output } = used;
  const prompt = promptTokens(used);
  return {
    key: `${agent} ${id}`,
    cells: [
      id.slice(0, ID_LENGTH),
      agent,
      models.join(", "),
      ended,
      input,
      cacheRead,
      cacheWrite,
      output,
      costUsd,
    ],
    details: [
      {
        type: "figures",
        figures: [
          { label: "Replies", value: replies },
          { label: "Lasted", value: Date.parse(ended) - Date.parse(started), format: "ms" },
          {
            label: "Read from cache",
            value: prompt ? Number((cacheRead / prompt).toFixed(3)) : null,
            format: "share",
          },
        ],
      },
      {
        type: "note",
        text: `It ran in ${cwd ?? "an unknown folder"}.${hasTranscript ? "" : " Its transcript is gone."}`,
        command: `session ${id}`,
      },
    ],
  };
}

export default panel;
