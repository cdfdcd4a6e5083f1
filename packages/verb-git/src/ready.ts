import type { PlannedCommand } from "@bundlebox/core";
import type { Repository } from "./gh.ts";
import { applyLine, describePlan, type Guarded, nextAfterPlan, present } from "./guarded.ts";
import { findPull, PULL_INPUT, setDraft } from "./pulls.ts";
import { isMarkedUnproven, notOpen, unmetChecks } from "./readiness.ts";
import { checksOf } from "./remote-checks.ts";

const input = {
  ...PULL_INPUT,
  allowUnproven: { type: "boolean", default: false, summary: "Go ahead though it is marked unproven" },
} as const;

interface Plan extends Guarded {
  repository: Repository;
  id: string;
  number: number;
  title: string;
  wasDraft: boolean;
}

const command: PlannedCommand<typeof input, Plan, Plan & { ready: boolean }> = {
  effect: "write",
  input,

  async plan({ number: typed, allowUnproven }, host) {
    const { repository, pull } = await findPull(host, typed);
    const { id, number, title, isDraft } = pull;
    const checks = await checksOf(host, repository, pull);
    return {
      repository,
      id,
      number,
      title,
      wasDraft: isDraft,
      warnings: present([checks.length === 0 && "GitHub lists no check for its last commit."]),
      refusals: [
        ...notOpen(pull),
        ...unmetChecks(checks),
        ...present([
          isMarkedUnproven(pull) && !allowUnproven && "It is marked unproven. --allow-unproven goes ahead.",
        ]),
      ],
      applyWith: applyLine(["git", "ready", String(number)], { "--allow-unproven": allowUnproven }),
    };
  },
  renderPlan: (plan, view) =>
    describePlan(plan, `Mark #${plan.number} ready for review: ${plan.title}`, view),
  nextAfterPlan,

  async apply(plan, host) {
    const ready = plan.refusals.length === 0;
    if (ready && plan.wasDraft) await setDraft(host, plan.repository, plan.id, false);
    return { ...plan, ready };
  },
  render: ({ ready, number }, view) =>
    ready ? `#${number} is ${view.good("ready for review")}.` : view.bad("Not ready."),
  exitCode: ({ ready }) => (ready ? 0 : 1),
  next: ({ ready, number }) => `git ${ready ? "merge" : "review"} ${number}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "git ready": typeof command;
  }
}
