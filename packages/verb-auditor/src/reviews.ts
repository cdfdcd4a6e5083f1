// A review's file is named by a digest of what it says, so an edit shows, while reformatting it changes nothing.
import type { Finding, Host, ProjectView, Severity } from "@bundlebox/core";
import { findingId, openFindings, recordFindings, withSuppressions } from "@bundlebox/lib-findings";
import { readCheckoutFile } from "@bundlebox/lib-git";
import { shortDigest } from "./area.ts";
import { storedAreas, storedNames, storedPath } from "./store.ts";

const DETECTOR = "review";
export const FORMAT = 1;

export interface Ruling {
  verdict: "met" | "failed";
  evidence: string;
}

export interface ReviewFinding {
  standard: string;
  path: string;
  line: number;
  severity: Severity;
  title: string;
  fix: string;
  /** The line, with secrets masked. */
  quote: string;
  fileHash: string;
}

export interface Review {
  format: typeof FORMAT;
  area: string;
  recordedAt: string;
  reviewer: string;
  content: string;
  standards: Record<string, Ruling>;
  findings: ReviewFinding[];
  /** Each as its short hash, a space and its path. */
  files: string[];
}

export interface History {
  /** Newest first. */
  reviews: (Review & { file: string })[];
  /** Files that no longer say what was recorded. */
  altered: string[];
}

export function pathOf(review: Review): string {
  return storedPath(
    review.area,
    `${review.recordedAt.slice(0, 10)}-${shortDigest(JSON.stringify(review))}.json`,
  );
}

export function historyOf(host: Host, area: string): History {
  const history: History = { reviews: [], altered: [] };
  for (const name of storedNames(host, area).filter((each) => /^\d{4}-\d\d-\d\d-\w+\.json$/.test(each))) {
    const file = storedPath(area, name);
    const review = intact(file, readCheckoutFile(host.root, file) ?? "");
    if (review) history.reviews.push({ ...review, file });
    else history.altered.push(file);
  }
  history.reviews.sort((a, b) => (a.recordedAt < b.recordedAt ? 1 : -1));
  return history;
}

function intact(file: string, source: string): Review | undefined {
  try {
    const review = JSON.parse(source) as Review;
    return review.format === FORMAT && pathOf(review) === file ? review : undefined;
  } catch {
    return undefined;
  }
}

/** The latest word on a standard, among reviews of this very content. */
export function currentReview(
  { reviews, altered }: History,
  id: string,
  content: string,
): History["reviews"][number] | undefined {
  // An altered review may have been the one that failed it.
  return altered.length > 0
    ? undefined
    : reviews.find((review) => review.content === content && review.standards[id]);
}

/**
 * Brings the ledger in line with the reviews on disk, which may have come with a clone or a branch. The latest review
 * to rule on a standard of an area supplies its findings. Returns the open ones.
 */
export function syncFindings(host: Host, project: ProjectView): Finding[] {
  const wanted = storedAreas(host)
    .flatMap((area) => findingsOf(historyOf(host, area), project))
    .filter(({ path }) => project.exists(path));
  recordFindings(host, { findings: withSuppressions(host, wanted), ran: [DETECTOR], skipped: [] });
  return openFindings(host).filter(({ detector }) => detector === DETECTOR);
}

function findingsOf({ reviews }: History, project: ProjectView): Finding[] {
  // The line is left out of an id, so that a dismissal holds when a later review finds the same again.
  const repeats = new Map<string, number>();
  const idOf = (...parts: string[]): string => {
    const identity = [DETECTOR, ...parts].join("|");
    repeats.set(identity, (repeats.get(identity) ?? 0) + 1);
    return findingId(`${identity}|${repeats.get(identity)}`);
  };
  return reviews.flatMap((review) =>
    review.findings
      .filter(({ standard }) => reviews.find(({ standards }) => standards[standard]) === review)
      .map(({ standard, path, line, severity, title, fix, quote, fileHash }) => ({
        id: idOf(review.area, standard, path, title, quote),
        detector: DETECTOR,
        rule: standard,
        severity,
        precision: "probe",
        kind: "fix",
        path,
        line,
        title: `${standard}: ${title}`,
        evidence: quote,
        status: "open",
        data: { area: review.area, reviewer: review.reviewer, review: review.file },
        ...(fix && { fixHint: fix }),
        fileTokens: project.file(path)?.tokens ?? 0,
        fileHash,
      })),
  );
}
