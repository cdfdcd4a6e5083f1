import type { Command, Finding } from "@bundlebox/core";
import {
  bySeverity,
  recordedFindings,
  recordFindings,
  recordResolved,
  withDismissals,
} from "@bundlebox/lib-findings";
import { resolveCommit } from "@bundlebox/lib-git";
import { clip, count, table } from "@bundlebox/lib-text";
import { findPull, openThreads, PULL_INPUT, reviewsOf } from "./pulls.ts";
import { checksOf } from "./remote-checks.ts";
import { checkRemarks, DETECTOR, findingsOf, reviewRemark, threadRemark } from "./review-findings.ts";

const FINDINGS_SHOWN = 30;

interface Reviewed {
  number: number;
  title: string;
  branch: string;
  isDraft: boolean;
  findings: Finding[];
  resolved: number;
  pendingChecks: string[];
  /** The checkout is at the pull request's last commit, where lanes would start. */
  isCheckedOut: boolean;
}

const command: Command<typeof PULL_INPUT, Reviewed> = {
  effect: "read",
  input: PULL_INPUT,

  async run({ number: typed }, host) {
    const { repository, pull } = await findPull(host, typed);
    const [threads, reviews, checks] = await Promise.all([
      openThreads(host, repository, pull),
      reviewsOf(host, repository, pull),
      checksOf(host, repository, pull),
    ]);
    const severity = host.config.git.review_severity;
    const remarks = [
      ...checks.filter(({ state }) => state === "failed").flatMap(checkRemarks),
      ...reviews
        .filter(({ state }) => state === "CHANGES_REQUESTED")
        .map((review) => reviewRemark(review, severity)),
      ...threads.map((thread) => threadRemark(thread, severity)),
    ];
    const hasCommit = (await resolveCommit(host, pull.headRefOid)) !== undefined;
    const findings = await findingsOf(host, pull, pull.state === "OPEN" ? remarks : [], hasCommit);

    // Other pull requests' findings share the detector, and stay.
    const gone = recordedFindings(host).filter(
      ({ id, detector, data, status }) =>
        detector === DETECTOR &&
        data?.pull === pull.number &&
        status !== "resolved" &&
        !findings.some((each) => each.id === id),
    );
    recordFindings(host, { findings, ran: [], skipped: [] });
    recordResolved(host, gone);
    return {
      number: pull.number,
      title: pull.title,
      branch: pull.headRefName,
      isDraft: pull.isDraft,
      findings: withDismissals(host, findings)
        .filter(({ status }) => status === "open")
        .toSorted(bySeverity),
      resolved: gone.length,
      pendingChecks: checks.filter(({ state }) => state === "pending").map(({ name }) => name),
      isCheckedOut: (await resolveCommit(host, "HEAD")) === pull.headRefOid,
    };
  },

  render({ number, title, branch, findings, resolved, pendingChecks, isCheckedOut }, view) {
    const rows = findings
      .slice(0, FINDINGS_SHOWN)
      .map(({ id, severity, path, line, title: text }) => [
        id,
        severity,
        path === "." ? "" : `${path}:${line}`,
        clip(text, 100),
      ]);
    const pending = pendingChecks.length > 0 ? `, ${count(pendingChecks.length, "check")} pending` : "";
    return [
      `${view.bold(`#${number}`)} ${title}`,
      table(rows),
      `${count(findings.length, "finding")} open, ${resolved} resolved${pending}.`,
      findings.length > 0 &&
        !isCheckedOut &&
        view.dim(`To work on them, check out ${branch} as GitHub has it and run this again.`),
    ]
      .filter(Boolean)
      .join("\n");
  },
  next({ findings, number, isDraft, isCheckedOut }) {
    if (findings.length === 0) return `git ${isDraft ? "ready" : "merge"} ${number}`;
    return isCheckedOut && findings.some(({ handling }) => !handling)
      ? "compile"
      : `findings --detector ${DETECTOR}`;
  },
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "git review": typeof command;
  }
}
