import fs from "node:fs";
import type { Tap } from "@bundlebox/core";

/** A session goes whole, and only once its transcripts are gone: one that can still be resumed would lose its start. */
export default (({ before, read }) => {
  const counted = read({ types: ["usage.counted"] }).map(({ seq, time, data }) => ({
    seq,
    session: `${data.agent} ${data.session}`,
    isNeeded: time >= before || fs.existsSync(data.file),
  }));
  const needed = new Set(counted.flatMap(({ session, isNeeded }) => (isNeeded ? session : [])));

  // Of the reports on a window, only the latest counts.
  const limits = read({ types: ["usage.limit"] }).toSorted((a, b) => a.data.time - b.data.time);
  const latest = new Map(
    limits.map(({ seq, data }) => [`${data.agent} ${data.name} ${data.windowMinutes}`, seq]),
  );
  const kept = new Set(latest.values());
  return [
    ...counted.filter(({ session }) => !needed.has(session)),
    ...limits.filter(({ seq, time }) => time < before && !kept.has(seq)),
  ].map(({ seq }) => seq);
}) satisfies Tap<"prune">;
