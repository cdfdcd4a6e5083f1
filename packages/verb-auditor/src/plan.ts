import type { Command, Host } from "@bundlebox/core";
import { tryGit } from "@bundlebox/lib-git";
import { openProject } from "@bundlebox/lib-scan";
import { count, table } from "@bundlebox/lib-text";
import { isInArea, quoted } from "./area.ts";
import type { Level } from "./signals.ts";
import { allSubjects, awaitingReview } from "./subject.ts";

const RECENT_COMMITS = 100;
const WEIGHTS: Record<Level, number> = { A: 3, B: 2, C: 1 };
const SHOWN = 15;

interface Ranked {
  area: string;
  /** The level's weight × standards that wait × log2(2 + recent commits). */
  score: number;
  level: Level;
  standards: string[];
  /** Of the last 100; null when history cannot be read. */
  recentCommits: number | null;
  /** An estimate of reading its source. */
  tokens: number;
  lastReviewed: string | null;
}

const command: Command<Record<never, never>, { areas: Ranked[] }> = {
  effect: "read",

  async run(_, host) {
    const [project, commits] = await Promise.all([openProject(host), recentCommits(host)]);
    const areas = (await allSubjects(host, project)).flatMap((subject): Ranked[] => {
      const { area, level, history } = subject;
      const standards = awaitingReview(subject).map(({ id }) => id);
      if (standards.length === 0) return [];
      const recent =
        commits?.filter((paths) => paths.some((path) => isInArea(area.name, path))).length ?? null;
      return [
        {
          area: area.name,
          score: Math.round(WEIGHTS[level] * standards.length * Math.log2(2 + (recent ?? 0))),
          level,
          standards,
          recentCommits: recent,
          tokens: area.code.reduce((sum, { tokens }) => sum + tokens, 0),
          lastReviewed: history.reviews[0]?.recordedAt ?? null,
        },
      ];
    });
    return { areas: areas.toSorted((a, b) => b.score - a.score || b.tokens - a.tokens) };
  },

  render({ areas }, view) {
    if (areas.length === 0) return "No area waits for a review.";
    const rows = areas
      .slice(0, SHOWN)
      .map(({ area, score, level, standards, recentCommits: recent, tokens, lastReviewed }) =>
        [
          score,
          area,
          level,
          standards.length,
          recent ?? "unknown",
          `~${count(tokens, "token")}`,
          lastReviewed?.slice(0, 10) ?? "never",
        ].map(String),
      );
    const heading = ["score", "area", "level", "standards", "commits", "to read", "reviewed"].map((word) =>
      view.dim(word),
    );
    const more =
      areas.length > SHOWN ? `\n${view.dim(`and ${count(areas.length - SHOWN, "more area")}`)}` : "";
    return table([heading, ...rows]) + more;
  },
  next: ({ areas: [first] }) => (first ? `auditor brief ${quoted(first.area)}` : undefined),
};

/** The paths of each. A commit with no parent adds everything, which says nothing of where the work is. */
async function recentCommits(host: Host): Promise<string[][] | undefined> {
  const format = ["--format=%x01", "--name-only", "--no-renames", "-z"];
  const { ok, stdout } = await tryGit(host, [
    "log",
    `-${RECENT_COMMITS}`,
    "--min-parents=1",
    "--no-merges",
    ...format,
  ]);
  if (!ok) return undefined;
  return stdout
    .toString()
    .split("\u0001")
    .map((commit) =>
      commit
        .split("\0")
        .map((path) => path.replace(/^\n/, ""))
        .filter(Boolean),
    );
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "auditor plan": typeof command;
  }
}
