import { posix } from "node:path";
import { type Finding, type Host, isUserError, messageOf, type ProjectView } from "@bundlebox/core";
import { runnableDetectors } from "@bundlebox/lib-findings";
import { count, listSome } from "@bundlebox/lib-text";
import { folderOf, isInArea } from "./area.ts";
import { currentReview, syncFindings } from "./reviews.ts";
import type { Chosen, Subject } from "./subject.ts";

export type Status = "met" | "failed" | "unproven" | "waived";

export interface Judgement {
  id: string;
  claim: string;
  status: Status;
  reason: string;
  /** The ids of the findings that fail it. */
  findings: string[];
}

export interface Observed {
  open: Finding[];
  dismissed: Finding[];
  /** Why a detector gave no answer, by name. */
  silent: Map<string, string>;
  /** The open findings of reviews, in files that have not changed since. */
  reviewed: Finding[];
}

const OVERSIGHT = "oversight";
/** A manifest or a lockfile also serves the folders below its own. */
const INHERITED = new Set(["dead-deps", "lockfile-drift"]);

/** Runs the detectors now. What an earlier scan found counts for nothing. */
export async function observe(host: Host, project: ProjectView, subjects: Subject[]): Promise<Observed> {
  const standards = subjects.flatMap((subject) => subject.standards).filter(({ waived }) => !waived);
  const wanted = [...new Set(standards.flatMap(({ detectors }) => detectors))];
  const observed: Observed = {
    open: [],
    dismissed: [],
    silent: new Map(wanted.map((name) => [name, "is not installed, or is switched off"])),
    reviewed: syncFindings(host, project).filter(
      ({ path, fileHash }) => fileHash === project.file(path)?.hash,
    ),
  };
  const take = (
    name: string,
    { findings, dismissed }: { findings: Finding[]; dismissed: Finding[] },
  ): void => {
    observed.silent.delete(name);
    observed.open = observed.open.concat(findings.filter(({ detector }) => detector === name));
    observed.dismissed = observed.dismissed.concat(dismissed.filter(({ detector }) => detector === name));
  };

  const only = runnableDetectors(
    host,
    wanted.filter((name) => name !== OVERSIGHT),
  );
  const scan = only.length > 0 ? await host.callIfPresent("scan", { only }) : "unknown";
  if (scan !== "unknown") {
    for (const name of scan.ran) take(name, scan);
    for (const { detector, message } of scan.errors) observed.silent.set(detector, `failed: ${message}`);
  }
  try {
    const oversight = wanted.includes(OVERSIGHT) ? await host.callIfPresent("oversight scan") : "unknown";
    if (oversight !== "unknown") take(OVERSIGHT, oversight);
  } catch (error) {
    if (host.signal.aborted || isUserError(error)) throw error;
    observed.silent.set(OVERSIGHT, `failed: ${messageOf(error)}`);
  }
  return observed;
}

export function judge(subject: Subject, observed: Observed): Judgement[] {
  return subject.standards.map((standard) => {
    const [status, reason, findings = []] = ruleOn(standard, subject, observed);
    return { id: standard.id, claim: standard.claim, status, reason, findings: findings.map(({ id }) => id) };
  });
}

/** Met takes at least one standard that is, and none that is in doubt. */
export function overallStatus(judgements: { status: Status }[]): Exclude<Status, "waived"> {
  const has = (wanted: Status): boolean => judgements.some(({ status }) => status === wanted);
  return has("failed") ? "failed" : has("unproven") || !has("met") ? "unproven" : "met";
}

function ruleOn(
  standard: Chosen,
  { area, history }: Subject,
  observed: Observed,
): [Status, string, Finding[]?] {
  const { id, detectors, needsReview, waived } = standard;
  if (waived) return ["waived", waived];
  const bearsOnIt = (finding: Finding): boolean =>
    detectors.includes(finding.detector) && finding.severity !== "info" && touches(finding, area.name);
  const against = [
    ...observed.open.filter(bearsOnIt),
    ...observed.reviewed.filter(({ rule, path }) => rule === id && isInArea(area.name, path)),
  ];
  if (against.length > 0) {
    const places = listSome(
      against.map(({ path, line }) => `${path}:${line}`),
      2,
    );
    return ["failed", `${count(against.length, "open finding")}: ${places}`, against];
  }
  const review = currentReview(history, id, area.content);
  const byWhom = review && `${review.reviewer} on ${review.recordedAt.slice(0, 10)}`;
  if (review?.standards[id]?.verdict === "failed") return ["failed", `in the review by ${byWhom}`];

  const silent = detectors.flatMap((name) =>
    observed.silent.has(name) ? `${name} ${observed.silent.get(name)}` : [],
  );
  if (silent.length > 0) return ["unproven", silent.join("; ")];
  if (!needsReview) {
    const dismissed = observed.dismissed.filter(bearsOnIt).length;
    return [
      "met",
      `${detectors.join(" and ")} found nothing${dismissed > 0 ? ` but ${count(dismissed, "dismissed finding")}` : ""}`,
    ];
  }
  if (review) return ["met", `reviewed by ${byWhom}`];
  if (history.altered.length > 0)
    return ["unproven", `${history.altered[0]} was altered; restore it or delete it`];
  const earlier = history.reviews.find(({ standards }) => standards[id]);
  if (earlier)
    return ["unproven", `the area has changed since its review of ${earlier.recordedAt.slice(0, 10)}`];
  return ["unproven", detectors.length > 0 ? `needs a review: ${needsReview}` : "needs a review"];
}

function touches({ detector, path, related = [] }: Finding, area: string): boolean {
  if (path === "." || [path, ...related.map((region) => region.path)].some((each) => isInArea(area, each)))
    return true;
  const folder = posix.dirname(path);
  return INHERITED.has(detector) && (folder === "." || folderOf(area).startsWith(`${folder}/`));
}
