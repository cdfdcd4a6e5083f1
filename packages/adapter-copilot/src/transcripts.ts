import path from "node:path";
import type { Transcripts, UsageRecord } from "@bundlebox/core";
import { asRecord, asText, asTime, filesUnder, homeOf } from "@bundlebox/lib-agent";
import { activity } from "./activity.ts";
import { usedOf } from "./usage.ts";

const TELLING = { usage: "data.usage", cwd: "data.context.cwd", totals: "data.modelMetrics" };
const OTHERS = { type: "type", id: "id", time: "timestamp", agent: "agentId" };

interface State {
  cwd: string;
  hasRecords: boolean;
}

export default {
  find(env) {
    const home = env.COPILOT_HOME || path.join(homeOf(env), ".copilot");
    return filesUnder([path.join(home, "session-state")], /\.jsonl$/, 1);
  },

  activity,

  async count({ file, state, lines }) {
    // <session>/events.jsonl, or in older versions <session>.jsonl.
    const { name, dir } = path.parse(file);
    const session = name === "events" ? path.basename(dir) : name;
    const records: UsageRecord[] = [];
    for (const line of await lines(TELLING, OTHERS)) {
      const time = asTime(line.time);
      state.cwd = asText(line.cwd) ?? state.cwd;
      // Older versions write only each model's total, as a session ends.
      if (line.type === "session.shutdown" && !state.hasRecords) {
        for (const [model, total] of Object.entries(asRecord(line.totals))) {
          const [id, used] = [`${session} ${model} ${time}`, usedOf(asRecord(total).usage)];
          records.push({ type: "total", id, session, cwd: state.cwd, time, model, used });
        }
      }
      if (line.type !== "session.usage_record") continue;
      state.hasRecords = true;
      records.push({
        type: "reply",
        id: `${asText(line.id)} ${time}`,
        session,
        cwd: state.cwd,
        isSubagent: line.agent !== null,
        time,
        model: asText(asRecord(line.usage).model) ?? "unknown",
        used: usedOf(line.usage),
      });
    }
    return records;
  },
} satisfies Transcripts<State>;
