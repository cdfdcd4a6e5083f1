import type { Command } from "@bundlebox/core";
import { openProject } from "@bundlebox/lib-scan";
import { count, table } from "@bundlebox/lib-text";
import type { SignalName } from "./clues.ts";
import type { Level } from "./signals.ts";
import { allSubjects } from "./subject.ts";

interface Listed {
  area: string;
  level: Level;
  sourceFiles: number;
  lines: number;
  signals: SignalName[];
  hasCharter: boolean;
  lastReviewed: string | null;
}

const command: Command<Record<never, never>, { areas: Listed[] }> = {
  effect: "read",

  async run(_, host) {
    const subjects = await allSubjects(host, await openProject(host));
    return {
      areas: subjects.map(({ area, level, signals, charter, history }) => ({
        area: area.name,
        level,
        sourceFiles: area.code.length,
        lines: area.code.reduce((sum, { lineCount }) => sum + lineCount, 0),
        signals: signals.map(({ name }) => name),
        hasCharter: charter !== undefined,
        lastReviewed: history.reviews[0]?.recordedAt ?? null,
      })),
    };
  },

  render({ areas }, view) {
    if (areas.length === 0)
      return 'There is no source code here. Any folder, or ".", can still be named as an area.';
    return table(
      areas.map(({ area, level, sourceFiles, signals, hasCharter, lastReviewed }) => [
        area,
        level,
        view.dim(count(sourceFiles, "source file")),
        [
          signals.join(" "),
          hasCharter && view.good("chartered"),
          lastReviewed && view.good(`reviewed ${lastReviewed.slice(0, 10)}`),
        ]
          .filter(Boolean)
          .join(", "),
      ]),
    );
  },
  next: ({ areas }) => (areas.length > 0 ? "auditor plan" : undefined),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "auditor areas": typeof command;
  }
}
