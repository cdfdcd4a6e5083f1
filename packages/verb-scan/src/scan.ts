import type { Command, ScanResult } from "@bundlebox/core";
import { bySeverity, recordScan } from "@bundlebox/lib-findings";
import { count, listSome } from "@bundlebox/lib-text";
import { renderFindings } from "./render.ts";

const SHOWN = 30;

const input = {
  only: { type: "list", commas: true, summary: "Run only these detectors" },
} as const;

const command: Command<typeof input, ScanResult & { opened: number; resolved: number }> = {
  effect: "read",
  input,

  async run({ only }, host) {
    const result = await host.hooks.waterfall(
      "scan",
      { findings: [], skipped: [], ran: [], errors: [] },
      { only },
    );
    return { ...result, findings: result.findings.toSorted(bySeverity), ...recordScan(host, result) };
  },

  render({ findings, skipped, ran, errors, opened, resolved }, view) {
    const reasons = [...new Set(skipped.map(({ reason }) => reason))].map((reason) => {
      const paths = skipped.flatMap((file) => (file.reason === reason ? file.path : []));
      return view.dim(`Skipped, ${reason}: ${listSome(paths, 3)}`);
    });
    return [
      findings.length > 0 && `${renderFindings(findings.slice(0, SHOWN), findings.length, view)}\n`,
      `${count(findings.length, "finding")} from ${count(ran.length, "detector")} (${opened} new, ${resolved} resolved)`,
      ...errors.map(
        ({ detector, message }) =>
          `${view.bad(`${detector} failed,`)} so its findings are unknown: ${message}`,
      ),
      ...reasons,
    ]
      .filter(Boolean)
      .join("\n");
  },
  next: ({ findings }) => (findings.length > 0 ? "compile" : 'work "<task>"'),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    scan: typeof command;
  }
}
