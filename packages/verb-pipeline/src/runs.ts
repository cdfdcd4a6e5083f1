import type { Command } from "@bundlebox/core";
import { episodeStream, recentEpisodes } from "@bundlebox/lib-learning";
import { ago, table } from "@bundlebox/lib-text";
import type { RunStatus } from "./history.ts";

const EPISODES_READ = 5000;

const input = {
  gear: { type: "string", positional: true, summary: "Only this gear's runs" },
  limit: { type: "integer", min: 1, max: 200, default: 10, summary: "The most runs to list" },
} as const;

interface PastRun {
  id: string;
  gear: string;
  time: string;
  /** `unfinished` is still running, or was killed. */
  status: RunStatus | "unfinished";
  ran: number;
  skipped: number;
  seconds: number;
  failures: { verb: string; why: string }[];
}

const command: Command<typeof input, { runs: PastRun[] }> = {
  effect: "read",
  input,

  run({ gear: wanted, limit }, host) {
    const query = { stream: episodeStream(host), newestFirst: true, limit: EPISODES_READ };
    const endings = new Map(
      host.ledger.read({ ...query, types: ["pipeline.finished"] }).map(({ data }) => [data.run, data.status]),
    );
    const runs = new Map<string, PastRun>();
    for (const episode of recentEpisodes(host, EPISODES_READ)) {
      const { run: id, gear = "", time, status, verb, why = "", seconds } = episode;
      if (id === undefined || (wanted !== undefined && gear !== wanted.toLowerCase())) continue;
      const ending = endings.get(id) ?? "unfinished";
      const run = runs.get(id) ?? {
        id,
        gear,
        time,
        status: ending,
        ran: 0,
        skipped: 0,
        seconds: 0,
        failures: [],
      };
      runs.set(id, run);
      run.seconds = Number((run.seconds + seconds).toFixed(3));
      if (status === "ran" || status === "skipped") run[status]++;
      if (status === "failed") run.failures.push({ verb, why });
    }
    return { runs: [...runs.values()].toReversed().slice(0, limit) };
  },

  render({ runs }, view) {
    const rows = runs.map(({ id, gear, time, status, ran, skipped, seconds, failures }) => [
      view.dim(id),
      gear,
      ago(time),
      (status === "passed" ? view.good : view.bad)(status),
      [
        `${ran} ran, ${skipped} skipped, ${seconds.toFixed(1)} s`,
        ...failures.map(({ verb, why }) => `${verb}: ${why}`),
      ].join("\n"),
    ]);
    return rows.length > 0 ? table(rows) : "No gear has run here.";
  },
  next: ({ runs }) => (runs.length > 0 ? undefined : "pipeline list"),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "pipeline runs": typeof command;
  }
}
