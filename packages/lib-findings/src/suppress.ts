import type { Finding, Host } from "@bundlebox/core";
import { readCheckoutFile } from "@bundlebox/lib-git";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip, splitLines } from "@bundlebox/lib-text";
import { BASELINE_FILE, readBaseline } from "./baseline-file.ts";

const DIRECTIVE =
  /(?:\/[/*]|#|<!--|--|;|^\s*\*|^\.\.)\s*bb-ignore(-file)?[ \t]+((?:[\w:./@-]+,[ \t]*)*[\w:./@-]*\w)(?::[ \t]*(.*))?/;
const COMMENT_END = /\s*(?:\*\/\}?|-->).*$/;

interface Directive {
  detectors: string[];
  reason: string;
  line: number;
  covers(line: number): boolean;
}

/** Marks the findings that a comment or the baseline dismisses. Lanes are judged without either. */
export function withSuppressions(host: Host, findings: Finding[]): Finding[] {
  const baseline = new Set(readBaseline(host).map(({ id }) => id));
  const paths = new Set(findings.map(({ path }) => path));
  const directives = new Map(
    [...paths].map((path) => [path, directivesIn(readCheckoutFile(host.root, path) ?? "")]),
  );

  return findings.map((finding) => {
    const { id, path, line, detector } = finding;
    const covering = directives
      .get(path)
      ?.filter((each) => each.detectors.includes(detector) && each.covers(line));
    const directive = covering?.find(({ reason }) => reason) ?? covering?.[0];
    if (directive?.reason)
      return { ...finding, status: "dismissed", dismissal: { by: "comment", reason: directive.reason } };
    if (directive) {
      const text = `${path}:${directive.line}: this bb-ignore gives no reason, so it is not obeyed. Write "bb-ignore ${detector}: why".`;
      host.notify({ type: "warning", text });
    }
    return baseline.has(id)
      ? {
          ...finding,
          status: "dismissed",
          dismissal: { by: "baseline", reason: `listed in ${BASELINE_FILE}` },
        }
      : finding;
  });
}

function directivesIn(text: string): Directive[] {
  if (!text.includes("bb-ignore")) return [];
  return splitLines(text).flatMap((content, index) => {
    const match = DIRECTIVE.exec(content);
    if (!match) return [];
    const [, wholeFile, names = "", reason = ""] = match;
    // After code it covers its own line; alone, the next one too.
    const standsAlone = !/\w/.test(content.slice(0, match.index));
    return {
      detectors: names.split(/,\s*/),
      reason: clip(maskSecrets(reason.replace(COMMENT_END, "").trim()), 300),
      line: index + 1,
      covers: (line: number) =>
        Boolean(wholeFile) || line === index + 1 || (standsAlone && line === index + 2),
    };
  });
}
