import type { Finding, PlannedCommand } from "@bundlebox/core";
import { readInput } from "@bundlebox/lib-input";
import { openProject } from "@bundlebox/lib-scan";
import { count, decodeText, indent, table } from "@bundlebox/lib-text";
import { quoted } from "./area.ts";
import { MOST_FORM_BYTES } from "./form.ts";
import { reviewFrom } from "./review-form.ts";
import { historyOf, pathOf, type Review, syncFindings } from "./reviews.ts";
import { writeNew } from "./store.ts";

const input = {
  file: {
    type: "string",
    positional: true,
    required: true,
    summary: 'The filled form, in YAML or JSON, or "-" for standard input',
  },
} as const;

interface Recorded extends Pick<Review, "area" | "reviewer" | "standards"> {
  path: string;
  /** False when the latest review says just the same. */
  isNew: boolean;
  findings: Finding[];
}

const command: PlannedCommand<typeof input, Review, Recorded> = {
  effect: "write",
  atOnce: true,
  input,

  async plan({ file }, host) {
    const name = file === "-" ? "standard input" : file;
    const source = decodeText(await readInput(host, file, MOST_FORM_BYTES));
    return reviewFrom(host, await openProject(host), name, source);
  },
  renderPlan: () => "",

  async apply(review, host) {
    const { area, reviewer, standards } = review;
    const [last] = historyOf(host, area).reviews;
    const isNew = !last || pathOf({ ...review, recordedAt: last.recordedAt }) !== last.file;
    // A clock that is behind must not put this review before the one that it replaces.
    const time = Math.max(Date.parse(review.recordedAt), last ? Date.parse(last.recordedAt) + 1 : 0);
    const dated = { ...review, recordedAt: new Date(time).toISOString() };
    const file = isNew ? pathOf(dated) : last.file;
    if (isNew) writeNew(host, file, `${JSON.stringify(dated, null, 2)}\n`);
    const findings = syncFindings(host, (await openProject(host)).view).filter(
      ({ data }) => data?.review === file,
    );
    return { area, reviewer, standards, path: file, isNew, findings };
  },

  render({ area, reviewer, standards, path: file, isNew, findings }, view) {
    const verdicts = Object.entries(standards).map(
      ([id, { verdict }]) => `${id} ${verdict === "met" ? view.good(verdict) : view.bad(verdict)}`,
    );
    const rows = findings.map((each) => [
      view.dim(each.id),
      each.severity,
      `${each.path}:${each.line}`,
      each.title,
    ]);
    return [
      `Review of ${area} by ${reviewer}: ${verdicts.join(", ")}; ${count(findings.length, "open finding")}`,
      rows.length > 0 && indent(table(rows)),
      isNew ? `Wrote ${file}. Commit it as it is.` : `It was recorded already, in ${file}.`,
    ]
      .filter(Boolean)
      .join("\n");
  },
  next: ({ area }) => `auditor gate ${quoted(area)}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "auditor record": typeof command;
  }
}
