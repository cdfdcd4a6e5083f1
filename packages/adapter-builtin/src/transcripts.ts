// It has no `activity`: what the agent did is on its tape already.
import type { Transcripts, UsageRecord } from "@bundlebox/core";
import { asCount, asText, asTime, filesUnder } from "@bundlebox/lib-agent";
import { LOG_VERSION, logFolder } from "./usage-log.ts";

const KEYS = [
  "id",
  "time",
  "session",
  "cwd",
  "isSubagent",
  "model",
  "input",
  "cacheRead",
  "cacheWrite",
  "output",
];

export default {
  find: (env) => filesUnder([logFolder(env)], /\.jsonl$/, 0),

  async count(transcript) {
    const lines = await transcript.lines(
      { version: "version" },
      Object.fromEntries(KEYS.map((key) => [key, key])),
    );
    return lines.map((line): UsageRecord => {
      if (line.version !== LOG_VERSION) return { type: "unreadable" };
      return {
        type: "reply",
        id: String(line.id),
        session: String(line.session),
        cwd: asText(line.cwd),
        isSubagent: line.isSubagent === true,
        time: asTime(line.time),
        model: String(line.model),
        used: {
          input: asCount(line.input),
          cacheRead: asCount(line.cacheRead),
          cacheWrite: asCount(line.cacheWrite),
          output: asCount(line.output),
        },
      };
    });
  },
} satisfies Transcripts;
