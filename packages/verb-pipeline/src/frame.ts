import type { Frame } from "@bundlebox/core";
import { recentEpisodes } from "@bundlebox/lib-learning";

export default {
  columns: {
    time: "time",
    kind: "text",
    run: "text",
    gear: "text",
    verb: "text",
    status: "text",
    why: "text",
    seconds: "number",
  },
  rows: (host) =>
    recentEpisodes(host, 100_000).map(({ time, kind, run, gear, verb, status, why, seconds }) => ({
      time,
      kind,
      run,
      gear,
      verb,
      status,
      why,
      seconds,
    })),
} satisfies Frame;
