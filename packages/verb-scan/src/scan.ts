import { type Command, type Finding, type ScanResult, UserError } from "@bundlebox/core";
import {
  bySeverity,
  isAtLeast,
  recordFindings,
  recordScan,
  SEVERITIES,
  withDismissals,
  withSuppressions,
} from "@bundlebox/lib-findings";
import { detect } from "./detect.ts";
import { framesOf } from "./frames.ts";
import { renderScan } from "./render.ts";
import { importSarif } from "./sarif-import.ts";
import { toSarif } from "./sarif-export.ts";
import { idsAt, resolveSince } from "./since.ts";

const input = {
  only: { type: "list", commas: true, summary: "Run only these detectors" },
  since: { type: "string", summary: "List only the findings that are new since the branch left this ref" },
  failOn: {
    type: "string",
    choices: SEVERITIES,
    summary: "Exit 1 for a finding this severe, or a failed detector",
  },
  format: {
    type: "string",
    choices: ["list", "frames", "sarif"],
    default: "list",
    summary: "frames adds the code around each finding; sarif prints SARIF 2.1.0",
  },
  import: {
    type: "list",
    summary: "Record another tool's SARIF file (or - for standard input) instead of scanning",
  },
} as const;

export interface Scanned extends ScanResult {
  /** `findings` holds only the open ones. */
  dismissed: Finding[];
  opened: number;
  resolved: number;
  isFailing: boolean;
  /** By finding, with `--format frames`. */
  frames?: Record<string, string>;
  /** With `--format sarif`. */
  sarif?: object;
}

const command: Command<typeof input, Scanned> = {
  effect: "read",
  input,

  async run({ only, since, failOn, format, import: files }, host) {
    if (files && (only ?? since) !== undefined)
      throw new UserError(
        "--import runs no detector, so it takes neither --only nor --since.",
        "Leave them out.",
      );
    const base = since === undefined ? undefined : await resolveSince(host, since);
    const found = files ? await importSarif(host, files) : await detect(host, { only });
    const result = { ...found, findings: withSuppressions(host, found.findings) };
    const counts = files ? recordFindings(host, result) : recordScan(host, result);

    const old = base === undefined ? undefined : await idsAt(host, base, only);
    // The state of the checkout is no part of what a branch changed.
    const isListed = ({ id, path }: Finding): boolean => !old || (!old.has(id) && path !== ".");
    const listed = withDismissals(host, result.findings).filter(isListed).toSorted(bySeverity);
    const findings = listed.filter(({ status }) => status === "open");
    return {
      ...result,
      findings,
      dismissed: listed.filter(({ status }) => status === "dismissed"),
      ...counts,
      isFailing:
        failOn !== undefined &&
        (result.errors.length > 0 || findings.some(({ severity }) => isAtLeast(severity, failOn))),
      ...(format === "frames" && { frames: framesOf(host, findings) }),
      ...(format === "sarif" && { sarif: toSarif(host, { ...result, findings: listed }) }),
    };
  },

  render: (result, view) => (result.sarif ? JSON.stringify(result.sarif, null, 2) : renderScan(result, view)),
  next({ findings, sarif }) {
    if (sarif) return undefined;
    if (findings.some(({ handling }) => handling === "fixer")) return "fix";
    const [worst] = findings;
    if (!worst) return 'work "<task>"';
    return isAtLeast(worst.severity, "medium") ? "compile" : `explain ${worst.id}`;
  },
  exitCode: ({ isFailing }) => (isFailing ? 1 : 0),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    scan: typeof command;
  }
}
