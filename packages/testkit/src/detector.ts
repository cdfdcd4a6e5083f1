import type { Detector, Finding } from "@bundlebox/core";
import { openIndex, runDetectors } from "@bundlebox/lib-index";
import { describe, expect, it } from "vitest";
import { type Files, testRepo } from "./repo.ts";

export interface DetectorTable {
  /** Near misses, by name: each must give no finding. */
  clean: Record<string, Files>;
  flagged: Record<string, { files: Files; findings: (Partial<Finding> & { path: string; line: number })[] }>;
}

/** Registers a vitest test for each case. Every case must also give the same findings with a BOM and CRLF. */
export function testDetector(detector: Detector, { clean, flagged }: DetectorTable): void {
  const cases = [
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
    it.for(cases)("$name", async ({ files, findings }) => {
      const found = await findingsIn(detector, files);
      expect(found).toMatchObject(findings);
      expect((await findingsIn(detector, savedOnWindows(files))).map(placeOf)).toEqual(found.map(placeOf));
    });
  });
}

async function findingsIn(detector: Detector, files: Files): Promise<Finding[]> {
  const repo = testRepo();
  repo.write(files);
  const host = await repo.host();
  const { findings, errors } = await runDetectors(
    host,
    await openIndex(host),
    new Map([["under-test", detector]]),
  );
  expect(errors).toEqual([]);
  return findings;
}

function savedOnWindows(files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([name, content]) => [
      name,
      typeof content === "string" ? `\uFEFF${content.replaceAll(/\r?\n/g, "\r\n")}` : content,
    ]),
  );
}

function placeOf({ id, path, line }: Finding): string {
  return `${id} ${path}:${line}`;
}
