import type { Entry, Tap } from "@bundlebox/core";

type Sighting = Entry<"finding.seen" | "finding.resolved">;

/** Findings that were resolved long ago go whole. The others keep their first sighting and their present state. */
export default (({ before, read }) => {
  const histories = new Map<string, Sighting[]>();
  for (const entry of read({ types: ["finding.seen", "finding.resolved"] })) {
    const key = `${entry.data.root}\n${entry.type === "finding.seen" ? entry.data.finding.id : entry.data.id}`;
    if (!histories.get(key)?.push(entry)) histories.set(key, [entry]);
  }
  const sightings = [...histories.values()].flatMap((history) => {
    const last = history.at(-1) as Sighting;
    if (last.type === "finding.resolved" && history.every(({ time }) => time < before)) return history;
    return history.slice(
      1,
      history.findLastIndex(({ type }) => type === "finding.seen"),
    );
  });

  const scans = read({ types: ["scan.finished"] });
  const latest = new Map(scans.map((scan) => [scan.stream, scan]));
  return [...sightings, ...scans.filter((scan) => latest.get(scan.stream) !== scan)]
    .filter(({ time }) => time < before)
    .map(({ seq }) => seq);
}) satisfies Tap<"prune">;
