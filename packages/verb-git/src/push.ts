import type { PlannedCommand } from "@bundlebox/core";
import { count } from "@bundlebox/lib-text";
import { quote } from "shell-quote";
import { BRANCH_INPUT, chooseBranch } from "./branches.ts";
import { applyLine, describePlan, type Guarded, nextAfterPlan } from "./guarded.ts";
import { planPush, type Push, push } from "./pushing.ts";

type Plan = Push & Guarded;

const command: PlannedCommand<typeof BRANCH_INPUT, Plan, Plan & { pushed: boolean; failure?: string }> = {
  effect: "write",
  input: BRANCH_INPUT,

  async plan(named, host) {
    const plan = await planPush(host, await chooseBranch(host, named));
    return { ...plan, warnings: [], applyWith: applyLine(["git", "push"], { "--branch": plan.branch }) };
  },
  renderPlan: (plan, view) =>
    describePlan(plan, `Push ${plan.branch} to ${plan.remote}: ${count(plan.commits, "new commit")}`, view),
  nextAfterPlan,

  async apply(plan, host) {
    if (plan.refusals.length > 0) return { ...plan, pushed: false };
    const failure = await push(host, plan);
    return { ...plan, pushed: failure === undefined, failure };
  },
  render: ({ pushed, failure = "", remote, branch }, view) =>
    pushed
      ? `${view.good("Pushed")} ${branch} to ${remote}.`
      : `${view.bad("Not pushed.")} ${failure}`.trim(),
  exitCode: ({ pushed }) => (pushed ? 0 : 1),
  next: ({ pushed, branch }) => (pushed ? quote(["git", "pr", "--branch", branch]) : undefined),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "git push": typeof command;
  }
}
