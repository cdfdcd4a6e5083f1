import type { Command, View } from "@bundlebox/core";
import { openProject } from "@bundlebox/lib-scan";
import { indent, table } from "@bundlebox/lib-text";
import { areaNamed, quoted, resolveArea } from "./area.ts";
import { charterPath, hasCharter } from "./charter-file.ts";
import { judge, type Judgement, observe, overallStatus, type Status } from "./judge.ts";
import { storedAreas } from "./store.ts";
import { awaitingReview, subjectOf } from "./subject.ts";

const input = {
  area: { type: "string", positional: true, summary: "A folder; every area with a charter by default" },
} as const;

type Verdict = Exclude<Status, "waived">;

interface Gated {
  area: string;
  status: Verdict;
  /** The charter's path. Without one, the signals alone choose the standards. */
  charter: string | null;
  /** Empty when the area's folder has gone. */
  standards: Judgement[];
  awaitsReview: boolean;
}

const command: Command<typeof input, { status: Verdict; areas: Gated[] }> = {
  effect: "read",
  input,

  async run({ area: typed }, host) {
    const project = await openProject(host);
    const chosen =
      typed === undefined
        ? storedAreas(host)
            .filter((name) => hasCharter(host, name))
            .map((name) => areaNamed(project, name))
        : [resolveArea(host, project, typed)];
    const subjects = await Promise.all(chosen.map((area) => subjectOf(host, project, area)));
    const observed = await observe(host, project.view, subjects);
    const areas = subjects.map((subject): Gated => {
      const { name, hashes } = subject.area;
      const standards = hashes.size > 0 ? judge(subject, observed) : [];
      return {
        area: name,
        status: overallStatus(standards),
        charter: subject.charter ? charterPath(name) : null,
        standards,
        awaitsReview: awaitingReview(subject).length > 0,
      };
    });
    return { status: overallStatus(areas), areas };
  },

  render: ({ areas }, view) =>
    areas.length > 0
      ? areas.map((area) => renderArea(area, view)).join("\n\n")
      : `${view.warn("unproven")}: no area has a charter.`,
  next({ status, areas }) {
    if (areas.length === 0) return "auditor areas";
    const waiting = areas.find(({ awaitsReview }) => awaitsReview);
    return status === "failed" ? "pinpoint gaps" : waiting && `auditor brief ${quoted(waiting.area)}`;
  },
  exitCode: ({ status }) => (status === "met" ? 0 : 1),
};

function renderArea({ area, status, charter, standards }: Gated, view: View): string {
  const paint = { met: view.good, failed: view.bad, unproven: view.warn, waived: view.dim };
  const heading = `${view.bold(area)}: ${paint[status](status)} ${view.dim(`(${charter ?? "no charter"})`)}`;
  if (standards.length === 0)
    return `${heading}\n  It holds no files now. Delete its charter if it has moved or gone.`;
  const rows = standards.map((each) => [
    each.id,
    paint[each.status](each.status),
    each.status === "met" || each.status === "waived"
      ? view.dim(each.reason)
      : `${each.claim}\n${view.dim(each.reason)}`,
  ]);
  return `${heading}\n${indent(table(rows))}`;
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "auditor gate": typeof command;
  }
}
