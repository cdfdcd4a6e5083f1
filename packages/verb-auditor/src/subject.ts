import type { Host } from "@bundlebox/core";
import { openProject, type Project } from "@bundlebox/lib-scan";
import { listSome } from "@bundlebox/lib-text";
import { type Area, areaNamed, areaNames, resolveArea } from "./area.ts";
import { type Standard, STANDARDS } from "./catalogue.ts";
import { type Charter, readCharter } from "./charter-file.ts";
import { currentReview, type History, historyOf } from "./reviews.ts";
import { type Level, levelOf, type Signal, signalsOf } from "./signals.ts";
import { storedAreas } from "./store.ts";

export interface Chosen extends Omit<Standard, "when" | "languages"> {
  /** The signals that select it, or "always" or "charter". */
  because: string[];
  /** Why only a review can meet it, or null when its detectors can. */
  needsReview: string | null;
  waived: string | null;
}

/** An area, with all that is known of it before any detector runs. */
export interface Subject {
  area: Area;
  signals: Signal[];
  level: Level;
  charter: Charter | undefined;
  standards: Chosen[];
  history: History;
}

export async function openSubject(host: Host, typed: string): Promise<Subject & { project: Project }> {
  const project = await openProject(host);
  return { project, ...(await subjectOf(host, project, resolveArea(host, project, typed))) };
}

/** The tree's own areas, and any other folder that has a charter or a review. */
export async function allSubjects(host: Host, project: Project): Promise<Subject[]> {
  const names = [...new Set([...areaNames(project.view), ...storedAreas(host)])].toSorted();
  const areas = names.map((name) => areaNamed(project, name)).filter(({ hashes }) => hashes.size > 0);
  return Promise.all(areas.map((area) => subjectOf(host, project, area)));
}

/** A charter can add a standard, but leaving one out does not drop it: that takes a waiver, and so a reason. */
export async function subjectOf(host: Host, project: Project, area: Area): Promise<Subject> {
  const signals = await signalsOf(project.view, area);
  const charter = readCharter(host, area.name);
  const standards = STANDARDS.flatMap((standard): Chosen[] => {
    const { id, claim, detectors, when } = standard;
    const because: string[] =
      when.length === 0 ? ["always"] : when.filter((name) => signals.some((signal) => signal.name === name));
    if (because.length === 0 && charter?.standards.includes(id)) because.push("charter");
    if (because.length === 0) return [];
    return [
      {
        id,
        claim,
        because,
        detectors,
        needsReview: whyReview(standard, area, project),
        waived: charter?.waived[id] ?? null,
      },
    ];
  });
  return { area, signals, level: levelOf(signals), charter, standards, history: historyOf(host, area.name) };
}

/** A detector that cannot read the code finds nothing in it, which must not pass for clean. */
function whyReview(
  { detectors, languages }: Standard,
  { code, unread }: Area,
  { index }: Project,
): string | null {
  if (detectors.length === 0) return "no detector can judge it";
  if (unread.length > 0) return `its detectors did not read ${somePaths(unread)}`;
  if (languages === undefined) return null;
  const beyond = code.filter(
    ({ language }) => !language || (languages !== "parsed" && !languages.includes(language)),
  );
  if (beyond.length > 0) return `its detectors do not know the language of ${somePaths(beyond)}`;
  const broken = code.filter(({ path }) => index.file(path)?.hasSyntaxErrors);
  return broken.length > 0 ? `its detectors could not parse all of ${somePaths(broken)}` : null;
}

function somePaths(files: { path: string }[]): string {
  const paths = files.map(({ path }) => path);
  return listSome(paths, 2);
}

/** The standards that wait for a review of the area's present content. */
export function awaitingReview({ area, standards, history }: Subject): Chosen[] {
  return standards.filter(
    ({ id, needsReview, waived }) => needsReview && !waived && !currentReview(history, id, area.content),
  );
}

export interface Changes {
  changed: string[];
  added: string[];
  removed: string[];
}

export function changesSince({ files }: { files: string[] }, { hashes }: Area): Changes {
  const then = new Map(
    files.map((entry) => [entry.slice(entry.indexOf(" ") + 1), entry.slice(0, entry.indexOf(" "))]),
  );
  const now = [...hashes.keys()];
  return {
    changed: now.filter((path) => then.has(path) && then.get(path) !== hashes.get(path)),
    added: now.filter((path) => !then.has(path)),
    removed: [...then.keys()].filter((path) => !hashes.has(path)),
  };
}

export function describeChanges(changes: Changes, most = 3): string {
  return Object.entries(changes)
    .flatMap(([how, paths]) => (paths.length > 0 ? `${how} ${listSome(paths, most)}` : []))
    .join("; ");
}
