import type { Command } from "@bundlebox/core";
import { openProject } from "@bundlebox/lib-scan";
import { indent } from "@bundlebox/lib-text";
import { areaNamed, quoted } from "./area.ts";
import { currentReview } from "./reviews.ts";
import { storedAreas } from "./store.ts";
import { type Changes, changesSince, describeChanges, type Subject, subjectOf } from "./subject.ts";

interface Drift {
  area: string;
  hasDrifted: boolean;
  isGone: boolean;
  /** Standards that the code now calls for, and that its charter does not list. */
  unchartered: { id: string; because: string[] }[];
  /** Reviews of other content that are still the last word on some standards. */
  stale: ({ review: string; recordedAt: string; standards: string[] } & Changes)[];
  altered: string[];
}

const command: Command<Record<never, never>, { areas: Drift[] }> = {
  effect: "read",

  async run(_, host) {
    const project = await openProject(host);
    const subjects = await Promise.all(
      storedAreas(host).map((name) => subjectOf(host, project, areaNamed(project, name))),
    );
    return { areas: subjects.map(driftOf) };
  },

  render({ areas }, view) {
    if (areas.length === 0) return "No area has a charter or a review.";
    return areas
      .map(({ area, hasDrifted, isGone, unchartered, stale, altered }) => {
        if (!hasDrifted) return `${view.bold(area)}: ${view.good("no drift")}`;
        if (isGone) return `${view.bold(area)}: ${view.warn("holds no files now")}`;
        const notes = [
          ...unchartered.map(
            ({ id, because }) => `${id} applies (${because.join(", ")}) and is not in the charter`,
          ),
          ...stale.map(
            ({ recordedAt, standards, changed, added, removed }) =>
              `since the review of ${standards.join(", ")} on ${recordedAt.slice(0, 10)}: ${describeChanges({ changed, added, removed })}`,
          ),
          ...altered.map((file) => `${file} was altered; restore it or delete it`),
        ];
        return `${view.bold(area)}: ${view.warn("drifted")}\n${indent(notes.join("\n"))}`;
      })
      .join("\n");
  },
  next({ areas }) {
    const first = areas.find(({ stale, isGone }) => stale.length > 0 && !isGone);
    return first && `auditor brief ${quoted(first.area)}`;
  },
};

function driftOf({ area, charter, standards, history }: Subject): Drift {
  const { reviews, altered } = history;
  const unchartered = standards.flatMap(({ id, because, waived }) =>
    charter && !waived && !charter.standards.includes(id) ? { id, because } : [],
  );
  const stale = reviews.flatMap((review) => {
    const ids = Object.keys(review.standards).filter(
      (id) =>
        reviews.find((each) => each.standards[id]) === review &&
        !currentReview({ reviews, altered: [] }, id, area.content),
    );
    return ids.length > 0
      ? { review: review.file, recordedAt: review.recordedAt, standards: ids, ...changesSince(review, area) }
      : [];
  });
  const isGone = area.hashes.size === 0;
  const hasDrifted = isGone || unchartered.length + stale.length + altered.length > 0;
  return { area: area.name, hasDrifted, isGone, unchartered, stale, altered };
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "auditor drift": typeof command;
  }
}
