import fs from "node:fs";
import path from "node:path";
import type { Detector, Finding, Fixer } from "@bundlebox/core";
import { applyChange, type Proposal, proposeFixes } from "@bundlebox/lib-fix";
import { openProject, runDetectors } from "@bundlebox/lib-scan";
import { describe, expect, it } from "vitest";
import { type Files, type TestRepo, testRepo } from "./repo.ts";

export interface FlaggedCase {
  files: Files;
  findings: (Partial<Finding> & { path: string; line: number })[];
  /** The files that the fixers change, as they are afterwards. Any other change fails the test. */
  fixed?: Record<string, string>;
  /** What a fixer gives as its reason for declining, its plan or its action. */
  says?: RegExp;
}

export interface DetectorTable {
  fixers?: Fixer[];
  /** Folders of the plugins whose config the detector reads. */
  plugins?: string[];
  /** Near misses, by name: each must give no finding. */
  clean: Record<string, Files>;
  flagged: Record<string, FlaggedCase>;
}

/**
 * Registers a vitest test for each case. Every case must also give the same findings and fixes with a BOM and CRLF,
 * and fixing twice must change nothing more. Fixers run as with `--force`.
 */
export function testDetector(detector: Detector, table: DetectorTable): void {
  const { clean, flagged } = table;
  const cases: (FlaggedCase & { name: string })[] = [
    ...Object.entries(clean).map(([name, files]) => ({ name: `leaves alone ${name}`, files, findings: [] })),
    ...Object.entries(flagged).map(([name, expected]) => ({ name: `flags ${name}`, ...expected })),
  ];
  if (Object.keys(clean).length === 0 || Object.keys(flagged).length === 0)
    throw new Error("A detector's table needs clean and flagged cases.");
  if (new Set(cases.map(({ files }) => JSON.stringify(files))).size < cases.length)
    throw new Error("Two cases have the same files.");
  if (Object.values(flagged).some(({ findings }) => findings.length === 0))
    throw new Error("A flagged case expects no finding.");

  describe("detector", () => {
    it.for(cases)("$name", async ({ files, findings, fixed = {}, says = /^/ }) => {
      const clear = await tryOut(detector, table, files);
      expect(clear.findings).toMatchObject(findings);
      expect(clear.changed).toEqual(fixed);
      expect(clear.proposals.map(wordsOf).join("\n")).toMatch(says);

      const windows = await tryOut(detector, table, savedOnWindows(files));
      expect(windows.findings.map(placeOf)).toEqual(clear.findings.map(placeOf));
      const savedText = Object.entries(fixed).filter(([name]) => typeof files[name] === "string");
      expect(windows.changed).toEqual({ ...fixed, ...savedOnWindows(Object.fromEntries(savedText)) });
    });
  });
}

interface Trial {
  findings: Finding[];
  proposals: Proposal[];
  changed: Record<string, string>;
}

async function tryOut(
  detector: Detector,
  { fixers = [], plugins }: DetectorTable,
  files: Files,
): Promise<Trial> {
  const repo = testRepo({}, { plugins });
  repo.write(files);
  const trial = await scanAndFix(repo, detector, fixers);
  const again = Object.keys(trial.changed).length > 0 ? await scanAndFix(repo, detector, fixers) : trial;
  expect(again.changed).toEqual({});
  return trial;
}

async function scanAndFix(repo: TestRepo, detector: Detector, fixers: Fixer[]): Promise<Trial> {
  const host = await repo.host();
  const { findings, errors } = await runDetectors(host, [{ name: "under-test", detector }]);
  expect(errors).toEqual([]);
  const offers = findings.flatMap((finding) =>
    fixers.map((fixer) => ({ finding, name: "under-test", fixer })),
  );
  if (offers.length === 0) return { findings, proposals: [], changed: {} };

  const { proposals, changes } = await proposeFixes(await openProject(host), offers, { force: true });
  expect(proposals.filter(({ kind }) => kind === "failed")).toEqual([]);
  const closing = new Set(
    proposals.flatMap(({ kind, finding }) => (kind === "edit" || kind === "action" ? finding : [])),
  );
  expect(
    findings.filter((finding) => finding.handling === "fixer" && !closing.has(finding)),
    "called mechanical, but not fixed",
  ).toEqual([]);
  for (const change of changes) applyChange(repo.root, change);
  const changed = changes.map(({ path: file }) => [
    file,
    fs.readFileSync(path.join(repo.root, file), "utf8"),
  ]);
  return { findings, proposals, changed: Object.fromEntries(changed) };
}

function wordsOf(proposal: Proposal): string {
  if ("reason" in proposal) return proposal.reason;
  return "plan" in proposal ? proposal.plan : "action" in proposal ? proposal.action : "";
}

function savedOnWindows(files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([name, content]) => [
      name,
      typeof content === "string" ? `\uFEFF${content.replaceAll(/\r?\n/g, "\r\n")}` : content,
    ]),
  );
}

function placeOf({ id, path: file, line }: Finding): string {
  return `${id} ${file}:${line}`;
}
