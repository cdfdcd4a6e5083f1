import type { Attempt, Change, CheckRun, Evidence, Host, Lane, Verdict } from "@bundlebox/core";
import { changesBetween } from "@bundlebox/lib-git";
import { maskData } from "@bundlebox/lib-secrets";
import { listSome } from "@bundlebox/lib-text";
import type { Workshop } from "./workshop.ts";
import { editedSubmodules } from "./save.ts";
import { inLane } from "./worktree.ts";

export interface Judgement {
  verdict: Verdict;
  evidence: Evidence[];
}

export interface Hearing {
  lane: Lane;
  workshop: Workshop;
  head: string;
  onBase: CheckRun[];
  ended?: Attempt["ended"];
  testsApproved?: boolean;
}

export interface Case {
  changed: boolean;
  changes: Change[];
  onHead: CheckRun[];
  evidence: Evidence[];
}

/** Gathers evidence on a commit through the `finish` hook. */
export async function gather(host: Host, { lane, workshop, head, onBase }: Hearing): Promise<Case> {
  const changes = await changesBetween(host, lane.base, head);
  let evidence: Evidence[] = [];
  let onHead = onBase;
  if (changes.length > 0) {
    onHead = await workshop.check(head, lane.checks, "the lane");
    const builds = lane.checks.filter(({ role }) => role === "build");
    const collected = await host.hooks.collect("finish", {
      lane,
      head,
      changes,
      onBase,
      onHead,
      async runChecks(trials) {
        const results: CheckRun[][] = [];
        for (const { commit, checks, label } of trials)
          results.push(await workshop.check(commit, checks, label));
        if (trials.length > 0) await workshop.check(head, builds, "the lane");
        return results;
      },
    });
    const usual = workshop.rewrittenAt(lane.base);
    const rewritten = workshop.rewrittenAt(head).filter((file) => !usual.includes(file));
    if (rewritten.length > 0) {
      const summary = "changed while the tests ran, so they did not judge the code that is on the branch";
      collected.push({ effect: "needs-approval", subject: listSome(rewritten), summary });
    }
    evidence = maskData(collected);
  }
  const unsaved = await editedSubmodules(inLane(lane, host.env));
  if (unsaved.length > 0) {
    const summary = `has edits that the branch cannot hold; they are kept in ${lane.worktree}`;
    evidence.unshift({ effect: "blocks", reason: "submodule-edited", subject: listSome(unsaved), summary });
  }
  return { changed: changes.length + unsaved.length > 0, changes, onHead, evidence };
}
