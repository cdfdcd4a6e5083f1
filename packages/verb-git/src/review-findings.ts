// Turns what stands against a pull request into findings.
import type { Finding, Host, Severity } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import { findingId } from "@bundlebox/lib-findings";
import { listTree, readTextAt } from "@bundlebox/lib-git";
import { isSecretFile, MASK, maskSecrets } from "@bundlebox/lib-secrets";
import { clip, splitLines, stripControls } from "@bundlebox/lib-text";
import type { Comment, Pull, Review, Thread } from "./pulls.ts";
import type { RemoteCheck } from "./remote-checks.ts";

export const DETECTOR = "pr-review";

/** Anyone can comment on a public repository, and a finding that is promoted becomes an agent's task. */
const TRUSTED = new Set(["OWNER", "MEMBER", "COLLABORATOR"]);

export interface Remark {
  key: string;
  rule: string;
  severity: Severity;
  text: string;
  url: string | null;
  path?: string;
  line?: number;
  /** It is about that line as it stands in the last commit, and an agent may be told it. */
  isActionable?: boolean;
}

function wordsOf({ author, body }: Comment): string {
  return `${author?.login ?? "a deleted account"}: ${body}`;
}

export function threadRemark(
  { id, path, line, originalLine, diffSide, isOutdated, comments }: Thread,
  severity: Severity,
): Remark {
  const [first, ...replies] = comments.nodes;
  const isTrusted = ({ authorAssociation }: Comment): boolean => TRUSTED.has(authorAssociation);
  return {
    key: id,
    rule: "thread",
    severity,
    text: [...(first ? [first] : []), ...replies.filter(isTrusted)].map(wordsOf).join("\n"),
    url: first?.url ?? null,
    path,
    line: line ?? originalLine ?? 1,
    isActionable: first !== undefined && isTrusted(first) && !isOutdated && diffSide === "RIGHT",
  };
}

export function reviewRemark(review: Review, severity: Severity): Remark {
  const text = wordsOf({ ...review, body: review.body || "requests changes" });
  return { key: review.url, rule: "changes-requested", severity, text, url: review.url };
}

/** One for each line that the check points at, or else one for the check. */
export function checkRemarks({ name, outcome, url, annotations }: RemoteCheck): Remark[] {
  const common = { rule: "check", severity: "high", url } as const;
  // GitHub Actions files a step's exit code under this folder.
  const located = annotations.filter(
    ({ path, annotationLevel }) => annotationLevel === "FAILURE" && path !== ".github",
  );
  if (located.length === 0)
    return [{ ...common, key: name, text: `The check "${name}" ended in ${outcome}` }];
  return located.map(({ path, message, location: { start } }) => ({
    ...common,
    key: JSON.stringify([name, path, start.line, message]),
    text: `${name}: ${message}`,
    path,
    line: start.line,
    isActionable: true,
  }));
}

/** Without the pull request's commit no line can be quoted, and each finding is only reported. */
export async function findingsOf(
  host: Host,
  pull: Pull,
  remarks: Remark[],
  hasCommit: boolean,
): Promise<Finding[]> {
  const blobs = new Map(
    (hasCommit ? await listTree(host, pull.headRefOid) : []).map(({ path, id }) => [path, id]),
  );
  const files = new Map<string, { lines: string[]; tokens: number }>();
  for (const path of new Set(
    remarks.flatMap((remark) => remark.path ?? []).filter((each) => blobs.has(each)),
  )) {
    const text = (await readTextAt(host, pull.headRefOid, path)) ?? "";
    files.set(path, { lines: splitLines(maskSecrets(text, path)), tokens: estimateTokens(text) });
  }

  const findings = remarks.map(
    ({ key, rule, severity, text, url, path = ".", line = 1, isActionable }): Finding => {
      const file = files.get(path);
      const source = isActionable ? file?.lines[line - 1] : undefined;
      const words = maskSecrets(stripControls(text)).trim();
      return {
        id: findingId(DETECTOR, pull.number, key),
        detector: DETECTOR,
        rule,
        severity,
        precision: "exact",
        kind: "fix",
        path,
        line,
        title: clip(words.replaceAll(/\s+/g, " "), 200),
        ...(words.length > 200 && { fixHint: clip(words, 1500) }),
        status: "open",
        data: { pull: pull.number, ...(url && { url }) },
        fileTokens: file?.tokens ?? 0,
        ...(source === undefined
          ? { evidence: url ?? pull.url, handling: "report" }
          : { evidence: isSecretFile(path) ? MASK : clip(source.trim(), 300), fileHash: blobs.get(path) }),
      };
    },
  );
  return [...new Map(findings.map((finding) => [finding.id, finding])).values()];
}
