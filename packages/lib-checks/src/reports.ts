import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Environment, TestResult } from "@bundlebox/core";
import { findProgram } from "@bundlebox/lib-process";
import { readJestJson } from "./readers/jest-json.ts";

export interface ReportFolder {
  /** Variables that make each known runner report test by test, without changing the command. */
  env: Record<string, string>;
  read(): Promise<TestResult[]>;
  remove(): void;
}

/**
 * Node wants as many destinations as reporters, unless there is just one reporter. Ours adds to any that a
 * script names, and only Node's complaint tells how many that is. These are tried in turn; 0 leaves ours out.
 */
export const NODE_DESTINATIONS = [1, 2, 0];
export const WRONG_DESTINATIONS = "must match the number of specified '--test-reporter-destination'";

/** A fresh folder for each run, so that a stale report cannot be read as a new one. */
export function openReportFolder(env: Environment, nodeDestinations: number): ReportFolder {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "bb-report-"));
  fs.cpSync(new URL("../probes", import.meta.url), folder, { recursive: true });
  const inside = (name: string): string => JSON.stringify(path.join(folder, name).replaceAll("\\", "/"));
  const reporter = pathToFileURL(path.join(folder, "node-test-reporter.cjs")).href;
  const nodeFlags =
    nodeDestinations > 0
      ? ` --test-reporter=${reporter}${" --test-reporter-destination=stdout".repeat(nodeDestinations)}`
      : "";
  const probe = `--require ${inside("preload.cjs")}${nodeFlags}`;
  const extend = (name: string, flags: string): Record<string, string> => ({
    [name]: `${env[name] ?? ""} ${flags}`.trim(),
  });

  return {
    env: {
      ...extend("NODE_OPTIONS", probe),
      ...(findProgram("node", env) && {
        PATH: `${writeNodeShim(folder, probe)}${path.delimiter}${env.PATH}`,
      }),
      ...extend(
        "PYTEST_ADDOPTS",
        `--junitxml=${inside("pytest.xml")} -o junit_family=xunit1 --continue-on-collection-errors --maxfail=0`,
      ),
      ...extend("GOFLAGS", "-v"),
      // For our own runners, which add one TestResult a line.
      BB_TEST_RESULTS: path.join(folder, "own.results.jsonl"),
    },
    async read() {
      const reports = await Promise.all(
        fs
          .readdirSync(folder)
          .toSorted()
          .map((name) => readReport(path.join(folder, name))),
      );
      return reports.flat();
    },
    remove: () => fs.rmSync(folder, { recursive: true, force: true }),
  };
}

/** Scripts often set NODE_OPTIONS outright, as jest's ESM set-up does. This `node`, first on PATH, puts the probe back. */
function writeNodeShim(folder: string, probe: string): string {
  const bin = path.join(folder, "bin");
  const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
  const script = `#!/bin/sh
case "$NODE_OPTIONS" in *preload.cjs*) ;; *) export NODE_OPTIONS="$NODE_OPTIONS "${quoted(probe)} ;; esac
exec "$(PATH=\${PATH##*${quoted(`${bin}:`)}}; command -v node)" "$@"
`;
  fs.mkdirSync(bin);
  fs.writeFileSync(path.join(bin, "node"), script, { mode: 0o755 });
  return bin;
}

async function readReport(file: string): Promise<TestResult[]> {
  try {
    const text = fs.readFileSync(file, "utf8");
    if (file.endsWith(".jest.json")) return readJestJson(text);
    if (file.endsWith(".xml")) return (await import("./readers/junit.ts")).readPytestJunit(text);
    return file.endsWith(".results.jsonl")
      ? text
          .split("\n")
          .slice(0, -1)
          .map((line) => JSON.parse(line) as TestResult)
      : [];
  } catch {
    // A runner that was cut off leaves half a report. Its tests then count as not run, which is never a pass.
    return [];
  }
}
