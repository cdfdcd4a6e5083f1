// What a call adds to an ordinary brief, which already holds the problem, the code and the lessons.
import type { Host, Unit } from "@bundlebox/core";
import { openFindings } from "@bundlebox/lib-findings";
import { findPlan, laneRecords } from "@bundlebox/lib-lane";
import { recentEpisodes } from "@bundlebox/lib-learning";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip, fence, stripControls } from "@bundlebox/lib-text";
import { type Call, REASONS } from "./calls.ts";

const MOST_ROWS = 8;
const LANES_SEARCHED = 50;
const RECENT_MS = 86_400_000;

export function sectionsFor(host: Host, { scope }: Unit, reason: Call["reason"]): string {
  const evidence = openFindings(host)
    .filter(({ path }) => scope.includes(path))
    .map(
      ({ path, line, title, severity, evidence: shown }) =>
        `${path}:${line} ${title} (${severity}): ${shown}`,
    );

  const lanes = laneRecords(host)
    .filter(({ attempts }) => attempts.length > 0)
    .slice(-LANES_SEARCHED)
    .filter(({ id, runId }) =>
      findPlan(host, runId).lanes.some(
        (lane) => lane.id === id && lane.files.some((file) => scope.includes(file)),
      ),
    )
    .map(({ id, title, verdict, evidence: found }) => {
      const blocker = found.find(({ effect }) => effect === "blocks");
      const cause = blocker ? `. ${blocker.subject}: ${blocker.summary}` : "";
      return `Lane ${id} (${title}): ${verdict?.status ?? "running"}${cause}`;
    });
  const latest = new Map(
    recentEpisodes(host, 200)
      .filter(({ status, time }) => /ran|failed/.test(status) && Date.parse(time) > Date.now() - RECENT_MS)
      .map((episode) => [episode.verb, episode]),
  );
  const failed = [...latest.values()].flatMap(({ verb, status, why }) =>
    status === "failed" ? `${verb} failed: ${why}` : [],
  );
  const ran = [...latest.values()].flatMap(({ verb, status }) => (status === "ran" ? verb : []));

  return [
    `# Why you are called\n${REASONS[reason]}\n`,
    section("Open findings in these files", evidence),
    section("What already ran", [
      ...lanes.slice(-3),
      ...failed,
      ...(ran.length > 0 ? [`In the last day: ${ran.join(", ")}`] : []),
    ]),
  ]
    .filter(Boolean)
    .join("\n");
}

function section(heading: string, rows: string[]): string {
  const lines = rows
    .slice(0, MOST_ROWS)
    .map((row) => `- ${clip(stripControls(maskSecrets(row)).replaceAll(/\s+/g, " "), 300)}`);
  return lines.length > 0 ? `# ${heading}\n${fence(lines.join("\n"), "text")}\n` : "";
}
