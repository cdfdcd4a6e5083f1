import { createHash } from "node:crypto";
import { type Command, type Finding, type Host, type Unit, UserError } from "@bundlebox/core";
import { checkTask, TASK_INPUT, WORK_KINDS } from "@bundlebox/lib-brief";
import { lastScanTime, recordedFindings, triage } from "@bundlebox/lib-findings";
import { headCommit } from "@bundlebox/lib-git";
import { userChecks } from "@bundlebox/lib-project";
import { count, number, table } from "@bundlebox/lib-text";

const input = {
  text: {
    type: "string",
    positional: true,
    summary: "A task in words; without one, the open findings are compiled",
  },
  check: { type: "list", default: [], summary: "A command that the task must make pass; may be repeated" },
  files: TASK_INPUT.files,
  kind: { type: "string", choices: WORK_KINDS, default: "fix", summary: "The task's kind of work" },
  maxUnits: { type: "integer", min: 1, default: 12, summary: "The most units to make" },
} as const;

interface Held {
  finding: string;
  reason: string;
}

export interface Compiled {
  /** Names this set of units to `route`. */
  id: string;
  base: string;
  units: Unit[];
  /** Open findings that became no unit. */
  held: Held[];
}

const command: Command<typeof input, Compiled> = {
  effect: "read",
  input,

  async run({ text, check, files, kind, maxUnits }, host) {
    if (text === undefined && check.length + files.length > 0) {
      throw new UserError(
        "--check and --files go with a task.",
        "Give the task in words, or leave them out to compile findings.",
      );
    }
    const task =
      text === undefined
        ? undefined
        : { text: checkTask(text), kind, checks: userChecks(check, host), files };
    const base = await headCommit(host);
    const { findings, held } = task ? { findings: [], held: [] } : await promotedFindings(host, base);
    const made = await host.hooks.waterfall("compile", [], { base, findings, task });
    for (const { id } of made.slice(maxUnits).flatMap((unit) => unit.findings))
      held.push({ finding: id, reason: "beyond --max-units" });

    const units = made.slice(0, maxUnits);
    const compiled = {
      id: `c${createHash("sha1")
        .update(JSON.stringify([base, units]))
        .digest("hex")
        .slice(0, 8)}`,
      base,
      units,
    };
    host.ledger.append(`units:${host.root}`, "units.compiled", { ...compiled, root: host.root });
    return { ...compiled, held };
  },

  render({ units, held }, view) {
    const rows = units.map(({ id, fit, projected, title }) => [
      id,
      (fit === "FITS" ? view.good : view.warn)(fit),
      `~${number(projected)} tokens`,
      title,
    ]);
    const reasons = [...new Set(held.map(({ reason }) => reason))].map(
      (reason) =>
        `${count(held.filter((item) => item.reason === reason).length, "finding")} held: ${reason}.`,
    );
    return [units.length > 0 ? table(rows) : "There is nothing to compile.", ...reasons.map(view.dim)].join(
      "\n",
    );
  },
  next: ({ units, held }) =>
    units.length > 0 ? "route" : held.length > 0 ? `explain ${held[0]?.finding}` : 'work "<task>"',
};

/** The recorded findings that are worth a run, as they stand in the base commit. */
async function promotedFindings(host: Host, base: string): Promise<{ findings: Finding[]; held: Held[] }> {
  if (!lastScanTime(host) && (await host.callIfPresent("scan")) === "unknown") {
    throw new UserError(
      "No findings are recorded, and this distribution cannot scan.",
      "Give a task in words.",
    );
  }
  const held: Held[] = [];
  const promoted = recordedFindings(host).filter((finding) => {
    if (finding.status !== "open") return false;
    const { decision, steps } = triage(finding, host.config);
    if (decision !== "promote") held.push({ finding: finding.id, reason: steps.at(-1) ?? "" });
    return decision === "promote";
  });
  if (promoted.length === 0) return { findings: [], held };

  const installed = new Set(host.list("detectors").map(({ name }) => name));
  const only = [...new Set(promoted.map(({ detector }) => detector))].filter((name) => installed.has(name));
  const atBase = await host.hooks.waterfall(
    "scan",
    { findings: [], skipped: [], ran: [], errors: [] },
    { only, commit: base },
  );
  const byId = new Map(atBase.findings.map((finding) => [finding.id, finding]));
  for (const { id, detector } of promoted.filter((finding) => !byId.has(finding.id))) {
    held.push({
      finding: id,
      reason: atBase.ran.includes(detector)
        ? "not in the last commit, which is where lanes start"
        : `${detector} did not run`,
    });
  }
  return { findings: promoted.flatMap(({ id }) => byId.get(id) ?? []), held };
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    compile: typeof command;
  }
}
