import path from "node:path";
import type { HookPayload, Reply, Transcripts } from "@bundlebox/core";
import { asRecord, asText, asTime, filesUnder, homeOf, parseLine } from "@bundlebox/lib-agent";
import { activity } from "./activity.ts";
import { type Message, olderMessage, queryDatabase, ROOTS } from "./storage.ts";
import { usedOf } from "./usage.ts";

/** A row's time is taken before it is committed, so another process may still add one that is a little older. */
const OVERLAP_MS = 60_000;

const CHANGED = `${ROOTS} SELECT message.id, root AS session, nullif(session_id, root) AS actor, cwd, time_updated AS updated,
    CASE WHEN json_valid(data) THEN json_remove(data, '$.summary', '$.system', '$.error') END AS data
  FROM message JOIN roots ON roots.id = session_id WHERE time_updated >= ? ORDER BY message.id`;

interface State {
  updated: number;
}

function replyOf({ session, actor, cwd, data }: Message): Reply[] {
  if (data.role !== "assistant") return [];
  const time = asTime(asRecord(data.time).created);
  const [model, used] = [asText(data.modelID) ?? "unknown", usedOf(data.tokens)];
  return [
    {
      type: "reply",
      // A fork copies messages under new ids, and keeps their times.
      id: [time, actor, model, used.input, used.cacheRead, used.cacheWrite].join(" "),
      session,
      cwd: cwd ?? asText(asRecord(data.path).cwd),
      isSubagent: Boolean(actor),
      time,
      model,
      used,
    },
  ];
}

export default {
  find(env) {
    const folder = path.join(env.XDG_DATA_HOME || path.join(homeOf(env), ".local", "share"), "opencode");
    const moved = env.OPENCODE_DB ? [path.resolve(folder, env.OPENCODE_DB)] : [];
    const databases = new Set([...filesUnder([folder], /^opencode.*\.db$/, 0), ...moved]);
    return [...databases, ...filesUnder([path.join(folder, "storage", "message")], /\.json$/, 1)];
  },

  activity,

  async count({ file, state }) {
    if (file.endsWith(".json")) return replyOf(olderMessage(file));
    type Row = Omit<Message, "data"> & { data: string | null; updated: number };
    const rows = await queryDatabase<Row>(file, CHANGED, (state.updated ?? 0) - OVERLAP_MS);
    state.updated = rows.reduce((latest, { updated }) => Math.max(latest, updated), state.updated ?? 0);
    return rows.flatMap<Reply | { type: "unreadable" }>((row) =>
      row.data === null
        ? { type: "unreadable" }
        : replyOf({ ...row, data: parseLine<HookPayload>(row.data) }),
    );
  },
} satisfies Transcripts<State>;
