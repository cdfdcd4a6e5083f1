import { createHash } from "node:crypto";
import type { CompileRequest, Finding, Host, Tap, Unit } from "@bundlebox/core";
import { groupBy, packFindings, packTask, project, resolvePaths, splitToFit } from "@bundlebox/lib-brief";
import { openTriage } from "@bundlebox/lib-findings";
import { type Index, openIndex } from "@bundlebox/lib-index";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip, count } from "@bundlebox/lib-text";

/** Answers the `compile` hook. Briefs quote the base commit, since that is what a lane will hold. */
export default (async (units, { base, findings, task }, host) => {
  const index = await openIndex(host, base);
  if (task) return [...units, await taskUnit(host, index, task)];
  const groups = groupBy(findings, ({ detector, path }) => `${detector}\n${topFolder(path)}`);
  const made: Unit[] = [];
  for (const group of groups) made.push(...(await findingUnits(host, index, group)));
  return [
    ...units,
    ...made.toSorted(
      (a, b) => a.priority - b.priority || b.findings.length - a.findings.length || a.projected - b.projected,
    ),
  ];
}) satisfies Tap<"compile">;

async function taskUnit(
  host: Host,
  index: Index,
  { text, kind, checks, files }: NonNullable<CompileRequest["task"]>,
): Promise<Unit> {
  const request = {
    text,
    files: resolvePaths(host, index, files),
    budget: host.config.budget.brief_tokens,
    isOnlyCopy: true,
  };
  const { brief, tokens, regions, loads } = await packTask(index, request);
  // One task cannot be split, so the least likely files leave its scope until it fits.
  let scope = loads;
  while (scope.length > 1 && project(host.config, kind, tokens, scope).fit !== "FITS")
    scope = scope.slice(0, -1);
  const { projected, fit } = project(host.config, kind, tokens, scope);
  const title = clip(
    maskSecrets(text)
      .split("\n", 1)[0]
      ?.replace(/^#+\s*/, "")
      .trim() || "Task",
    72,
  );
  return {
    id: unitId(brief),
    kind,
    title,
    priority: 1,
    findings: [],
    checks,
    scope: scope.map(({ path }) => path),
    regions,
    brief,
    projected,
    fit,
  };
}

async function findingUnits(host: Host, index: Index, findings: Finding[]): Promise<Unit[]> {
  const { kind, detector, path } = findings[0] as Finding;
  const { brief, tokens, regions, loads } = await packFindings(index, findings);
  const { projected, fit } = project(host.config, kind, tokens, loads);
  if (fit === "SPLIT") {
    const units: Unit[] = [];
    for (const part of splitToFit(host.config, kind, tokens, loads)) {
      const paths = new Set(part.map((file) => file.path));
      units.push(
        ...(await findingUnits(
          host,
          index,
          findings.filter((finding) => paths.has(finding.path)),
        )),
      );
    }
    return units;
  }
  const place = loads.length === 1 ? path : topFolder(path) || "the root folder";
  const title = `Close ${count(findings.length, `${detector} finding`)} in ${place}`;
  const triage = openTriage(host);
  const priority = findings.reduce((best, finding) => Math.min(best, triage(finding).priority), Infinity);
  return [
    {
      id: unitId(brief),
      kind,
      title,
      priority,
      findings,
      checks: [],
      scope: [...new Set([...loads, ...regions].map((file) => file.path))],
      regions,
      brief,
      projected,
      fit,
    },
  ];
}

function topFolder(path: string): string {
  return path.slice(0, path.indexOf("/") + 1);
}

function unitId(brief: string): string {
  return `u-${createHash("sha1").update(brief).digest("hex").slice(0, 8)}`;
}
