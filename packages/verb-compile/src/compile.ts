import { createHash } from "node:crypto";
import { posix } from "node:path";
import { type Command, type Step, type Unit, UserError } from "@bundlebox/core";
import { checkTask, TASK_INPUT, WORK_KINDS } from "@bundlebox/lib-brief";
import { headCommit } from "@bundlebox/lib-git";
import { userChecks } from "@bundlebox/lib-project";
import { count, number, table } from "@bundlebox/lib-text";
import shell from "shell-quote";
import { type Held, isImported, promotedFindings } from "./promote.ts";

const input = {
  text: {
    type: "string",
    positional: true,
    summary: "A task in words; without one, the open findings are compiled",
  },
  check: {
    type: "list",
    default: [],
    summary: "A command that the task, or the work on imported findings, must make pass; may be repeated",
  },
  files: TASK_INPUT.files,
  kind: { type: "string", choices: WORK_KINDS, default: "fix", summary: "The task's kind of work" },
  maxUnits: { type: "integer", min: 1, default: 12, summary: "The most units to make" },
} as const;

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
    if (text === undefined && files.length > 0) {
      throw new UserError(
        "--files goes with a task.",
        "Give the task in words, or leave it out to compile findings.",
      );
    }
    const checks = userChecks(check, host);
    const task = text === undefined ? undefined : { text: checkTask(text), kind, checks, files };
    const base = await headCommit(host);
    const { findings, held } = task ? { findings: [], held: [] } : await promotedFindings(host, base);
    if (!task && check.length > 0 && !findings.some(isImported))
      throw new UserError(
        "--check goes with a task or with imported findings.",
        "Give the task in words, or leave it out.",
      );
    const made = await host.hooks.waterfall("compile", [], { base, findings, task });
    for (const { id } of made.slice(maxUnits).flatMap((unit) => unit.findings))
      held.push({ finding: id, reason: "beyond --max-units" });

    const units = made.slice(0, maxUnits).map((unit) => withChecks(unit, checks));
    const digest = createHash("sha1")
      .update(JSON.stringify([base, units]))
      .digest("hex");
    const compiled = { id: `c${digest.slice(0, 8)}`, base, units };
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

/** No detector can say that another tool's findings are gone, so the user's commands must. `{files}` is the unit's. */
function withChecks(unit: Unit, checks: Step[]): Unit {
  if (!unit.findings.some(isImported)) return unit;
  const forUnit = checks.map(({ command: line, cwd }) => {
    const files = shell.quote(unit.scope.map((file) => `./${posix.relative(cwd, file)}`));
    return { command: line.replaceAll("{files}", () => files), cwd };
  });
  return { ...unit, checks: [...unit.checks, ...forUnit] };
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    compile: typeof command;
  }
}
