import fs from "node:fs";
import nodePath from "node:path";
import type { Command, Finding, ProjectView } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { count, fence, listSome } from "@bundlebox/lib-text";
import { AREA_INPUT, quoted } from "./area.ts";
import { judge, type Judgement, observe } from "./judge.ts";
import { blankForm } from "./review-form.ts";
import { describeSignal } from "./signals.ts";
import { slugOf } from "./store.ts";
import { changesSince, type Chosen, describeChanges, openSubject, type Subject } from "./subject.ts";

const FILES_LISTED = 30;
const FINDINGS_LISTED = 10;

interface Pack {
  area: string;
  content: string;
  /** The standards to review. */
  standards: string[];
  /** The path of the form to fill in, or null when there is nothing to review. */
  form: string | null;
  brief: string;
  /** An estimate. */
  tokens: number;
}

const command: Command<typeof AREA_INPUT, Pack> = {
  effect: "read",
  input: AREA_INPUT,

  async run(input, host) {
    const subject = await openSubject(host, input.area);
    const { area, project } = subject;
    const observed = await observe(host, project.view, [subject]);
    const judgements = judge(subject, observed);
    const lastWord = (id: string): string | undefined =>
      subject.history.reviews.find(({ standards }) => standards[id])?.standards[id]?.verdict;
    // Only another review closes what a review found, even for a standard that has detectors.
    const asked = subject.standards.filter(
      ({ id, needsReview, waived }, at) =>
        !waived && ((needsReview && judgements[at]?.status !== "met") || lastWord(id) === "failed"),
    );
    const ids = asked.map(({ id }) => id);
    const about = { area: area.name, content: area.content, standards: ids };
    if (ids.length === 0)
      return { ...about, form: null, brief: `Nothing in ${area.name} waits for a review.`, tokens: 0 };

    const blank = blankForm(area, ids);
    const file = nodePath.join(host.outFolder("auditor", slugOf(area.name)), `review-${area.content}.yaml`);
    // One that is there already may be half filled in.
    if (!fs.lstatSync(file, { throwIfNoEntry: false })) fs.writeFileSync(file, blank, { flag: "wx" });
    const form = nodePath.relative(host.cwd, file).replaceAll("\\", "/");
    const sections = [
      `# Review ${area.name}`,
      subject.charter?.purpose && `The charter's purpose:\n${fence(subject.charter.purpose)}`,
      "Read the code and rule on each standard below. Change no code. Say `met` only for what you checked, with what " +
        "showed it; say `failed` with a finding for each place; leave the rest `unproven`.",
      `## Standards\n${asked.map((standard) => describeStandard(standard, subject)).join("\n")}`,
      earlierSection(subject),
      filesSection(subject, project.view),
      knownSection(judgements, observed.open),
      `## Your answer\nFill in ${form}, then run \`${host.bin} auditor record ${quoted(form)}\`.\n${fence(blank, "yaml")}`,
    ];
    const brief = maskSecrets(sections.filter(Boolean).join("\n\n"));
    return { ...about, form, brief, tokens: estimateTokens(brief) };
  },

  render: ({ brief }) => brief,
  next: ({ area, form }) => (form ? `auditor record ${quoted(form)}` : `auditor gate ${quoted(area)}`),
};

function describeStandard(
  { id, claim, because, detectors, needsReview }: Chosen,
  { signals }: Subject,
): string {
  const leads = signals.filter(({ name }) => because.includes(name)).map(describeSignal);
  const note =
    leads.length > 0
      ? ` Start at ${leads.join("; ")}.`
      : detectors.length > 0 && needsReview
        ? ` Asked because ${needsReview}.`
        : "";
  return `- ${id}: ${claim}.${note}`;
}

function earlierSection({ area, history: { reviews } }: Subject): string | undefined {
  const [last] = reviews;
  if (!last) return undefined;
  return [
    `## The last review\nBy ${last.reviewer} on ${last.recordedAt.slice(0, 10)}, in ${last.file}.`,
    `Since then: ${describeChanges(changesSince(last, area), FILES_LISTED) || "no change"}.`,
    ...last.findings.map(
      ({ standard, path, line, title }) =>
        `- Check again, and repeat it if it stands: ${standard} ${path}:${line} ${title}`,
    ),
  ].join("\n");
}

/** The files that show the most signals come first. */
function filesSection({ area, signals }: Subject, project: ProjectView): string {
  const files = (area.code.length > 0 ? area.code : area.files)
    .map((file) => ({
      ...file,
      shows: signals.flatMap(({ name, evidence }) =>
        evidence.some(({ path }) => path === file.path) ? name : [],
      ),
    }))
    .toSorted((a, b) => b.shows.length - a.shows.length || b.lineCount - a.lineCount);
  const rows = files.slice(0, FILES_LISTED).map(({ path, lineCount, shows }) => {
    const largest =
      project
        .outline(path)
        ?.declarations.toSorted((a, b) => b.endLine - b.startLine - (a.endLine - a.startLine)) ?? [];
    const names = listSome([...new Set(largest.map(({ name }) => name))], 4);
    return `- ${path} (${[count(lineCount, "line"), ...shows].join(", ")})${names && `: ${names}`}`;
  });
  const tokens = files.reduce((sum, file) => sum + file.tokens, 0);
  const shown = files.length > rows.length ? ` The first ${rows.length}:` : "";
  return `## Files\n${count(files.length, "file")}, about ${count(tokens, "token")} in all.${shown}\n${rows.join("\n")}`;
}

function knownSection(judgements: Judgement[], open: Finding[]): string | undefined {
  const ids = new Set(judgements.flatMap(({ findings }) => findings));
  const known = open.filter(({ id }) => ids.has(id));
  if (known.length === 0) return undefined;
  const rows = known.slice(0, FINDINGS_LISTED).map(({ path, line, title }) => `- ${path}:${line} ${title}`);
  if (known.length > rows.length) rows.push(`- and ${known.length - rows.length} more`);
  return `## Found already\nDetectors report these, so leave them out.\n${rows.join("\n")}`;
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "auditor brief": typeof command;
  }
}
