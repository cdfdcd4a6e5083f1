import type { Command, TreeNode } from "@bundlebox/core";
import type { Phase } from "@bundlebox/lib-bound";
import { attemptsOf, isVerified } from "./runs/attempts.ts";
import { eventsOf, findRun, RUN_WORD, type RunSummary, type StoredEvent } from "./runs/find.ts";
import { drawTree, treeOf } from "./runs/tree.ts";
import { phasesOf } from "./steps.ts";

const input = {
  run: RUN_WORD,
  onlyUnverified: {
    type: "boolean",
    default: false,
    summary: "Show only the checks that lack verified evidence",
  },
} as const;

interface Inspection {
  run: RunSummary;
  phases: Phase[];
  steps: StoredEvent<"step_started">[];
  evaluations: StoredEvent<"evaluation_recorded">[];
  outcomes: StoredEvent<"outcome_recorded">[];
  policy: { id: string; version: string; hash: string } | null;
  evidence: {
    collected: StoredEvent<"evidence.collected">[];
    failures: StoredEvent<"evidence.collection_failed">[];
  };
  decision_gates: StoredEvent<"decision.gated">[];
  actions_reported: StoredEvent<"action.reported">[];
  actions_observed: StoredEvent<"action.observed">[];
  /** Of the checks in all attempts, those with verified evidence, whether it passed or failed. */
  coverage: { verified: number; total: number; percent: number | null };
  only_unverified: boolean;
  tree: TreeNode[];
}

const command: Command<typeof input, Inspection> = {
  effect: "read",
  input,

  run({ run: name, onlyUnverified }, host) {
    const run = findRun(host, name);
    const attempts = attemptsOf(run);
    const checks = attempts.flatMap((attempt) => attempt.checks);
    const [verified, total] = [checks.filter(isVerified).length, checks.length];
    const [active] = eventsOf(run, "policy.activated");
    const phases = phasesOf(run);
    const waiting = phases.filter(({ id }) => !attempts.some(({ phase }) => phase === id));
    return {
      run: run.summary,
      phases,
      steps: eventsOf(run, "step_started"),
      evaluations: eventsOf(run, "evaluation_recorded"),
      outcomes: eventsOf(run, "outcome_recorded"),
      policy: active
        ? { id: active.policy_id, version: active.policy_version, hash: active.policy_hash }
        : null,
      evidence: {
        collected: eventsOf(run, "evidence.collected").filter((each) => !onlyUnverified || !isVerified(each)),
        failures: eventsOf(run, "evidence.collection_failed"),
      },
      decision_gates: eventsOf(run, "decision.gated"),
      actions_reported: eventsOf(run, "action.reported"),
      actions_observed: eventsOf(run, "action.observed"),
      coverage: { verified, total, percent: total > 0 ? Math.round((100 * verified) / total) : null },
      only_unverified: onlyUnverified,
      tree: [
        ...treeOf(attempts, onlyUnverified),
        ...waiting.map(({ id, title }) => ({ label: id, note: `${title}: not evaluated` })),
      ],
    };
  },

  render({ run, policy, tree, coverage: { verified, total } }, view) {
    return [
      `${view.bold(run.lane ?? run.run_id)}  ${run.incomplete ? "incomplete" : run.status}  ${run.task}`,
      ...drawTree(tree, view),
      total > 0
        ? `${verified} of ${total} checks have verified evidence.`
        : "No evidence has been collected.",
      ...(policy ? [`Policy ${policy.id} ${policy.version}, ${view.dim(policy.hash)}`] : []),
    ].join("\n");
  },
  next: ({ run }) => `bound report ${run.lane ?? run.run_id}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bound inspect": typeof command;
  }
}
