import path from "node:path";
import { type Host, type PlannedCommand, UserError } from "@bundlebox/core";
import { tryLock } from "@bundlebox/core/storage";
import { consentItems } from "./consent.ts";
import { readGears } from "./gears.ts";
import { type GearPlan, planGear } from "./plan.ts";
import { renderPlan, renderReport, spendingIn } from "./render.ts";
import type { RunRequest } from "./stage.ts";
import { type GearReport, turnGear } from "./turn.ts";

const input = {
  gear: {
    type: "string",
    positional: true,
    required: true,
    summary: "A gear of `pipeline list`, such as intake",
  },
  force: { type: "boolean", default: false, summary: "Run fresh and finished stages too" },
  verbose: { type: "boolean", default: false, summary: "Print each stage's own result" },
} as const;

const command: PlannedCommand<typeof input, RunRequest, GearReport> = {
  effect: "spend",
  effectOf: ({ effect }) => effect,
  input,

  async plan({ gear, force, verbose }, host) {
    const plan = await planGear(host, await readGears(host), gear);
    if (host.unattended) refuseUnattended(host, plan);
    return { ...plan, force, verbose };
  },
  renderPlan: (plan, view) => (plan.effect === "read" ? "" : renderPlan(plan, view)),
  nextAfterPlan: ({ gear, force }) => `pipeline run ${gear}${force ? " --force" : ""} --apply`,

  apply(request, host) {
    host.ledger.require("writable");
    const unlock = tryLock(path.join(host.stateFolder(), "pipeline.lock"));
    if (unlock) return turnGear(host, request).finally(unlock);
    const busy = new UserError("Another gear is running in this repository.", "Run this when it has ended.");
    throw Object.assign(busy, { exitCode: 1 });
  },
  render: renderReport,
  exitCode: ({ status }) => (status === "passed" ? 0 : 1),
  next({ status, stages }) {
    const { runId } = stages.findLast(({ name }) => name === "route" || name === "run")?.facts ?? {};
    if (status !== "passed") return undefined;
    if (stages.some(({ name, status: how }) => name === "run" && how === "ran")) return "lanes list";
    return runId ? `run --plan ${runId}` : "env";
  },
};

function refuseUnattended(host: Host, plan: GearPlan): void {
  const [spending] = spendingIn(plan);
  if (spending)
    throw new UserError(
      `The gear ${plan.gear} reaches ${spending}, which starts a model. That is never done unattended.`,
      "Run it yourself, or take that stage out.",
    );
  const wanting = consentItems(host, plan).find(({ granted }) => !granted);
  if (wanting)
    throw new UserError(
      `The stage "${wanting.detail}" of the ${wanting.name} has no consent to run unattended.`,
      `Read it, then run "${host.bin} trust --apply".`,
    );
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "pipeline run": typeof command;
  }
}
