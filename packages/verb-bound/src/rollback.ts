import { type Change, isUserError, messageOf, type PlannedCommand, UserError } from "@bundlebox/core";
import { openCheckpoint, renderChanges, runNamed, takeCheckpoint } from "./checkout/checkpoints.ts";
import { changesToUndo, refuseIfMoved, restore } from "./checkout/restore.ts";
import { refusal } from "./errors.ts";
import { attemptsOf, observedEvent } from "./runs/attempts.ts";
import { findOwnRun, RUN_FLAG } from "./runs/find.ts";
import { record, requireLineage } from "./runs/record.ts";

const input = {
  run: RUN_FLAG,
  checkpoint: { type: "string", default: "latest", summary: "The checkpoint's id" },
  dryRun: { type: "boolean", default: false, summary: "Only show what would be undone" },
  execute: { type: "boolean", default: false, summary: "Undo it" },
} as const;

interface Rollback {
  run_id: string;
  checkpoint_id: string;
  executed: boolean;
  /** What has changed since the checkpoint. */
  changes: Change[];
  /** The checkpoint that holds what was removed. */
  saved_as: string | null;
}

// --execute is this command's --apply, as it is BOUND's.
const command: PlannedCommand<typeof input, Rollback, Rollback> = {
  effect: "write",
  atOnce: true,
  input,

  async plan({ run: runName, checkpoint: name, dryRun, execute }, host) {
    if (dryRun === execute)
      throw new UserError(
        "A rollback needs either --dry-run or --execute.",
        "See what it would undo with --dry-run.",
      );
    requireLineage(host);
    const run = findOwnRun(host, runNamed(host, runName, name), { mustBeOpen: false });
    const { checkpoint, snapshot } = await openCheckpoint(host, run, name);
    await refuseIfMoved(host, snapshot);
    const { run_id, checkpoint_id } = checkpoint;
    return {
      run_id,
      checkpoint_id,
      executed: execute,
      changes: await changesToUndo(host, snapshot),
      saved_as: null,
    };
  },
  renderPlan: () => "",

  async apply(plan, host) {
    if (!plan.executed) return plan;
    const { run_id, checkpoint_id, changes } = plan;
    const run = findOwnRun(host, run_id, { mustBeOpen: false });
    const { checkpoint, snapshot } = await openCheckpoint(host, run, checkpoint_id);
    let saved_as: string | null = null;
    await restore(host, snapshot, changes, async () => {
      const paths = changes.map(({ path }) => path);
      const undo = await takeCheckpoint(
        host,
        checkpoint.step,
        `before the rollback to ${checkpoint_id}`,
        paths,
      );
      record(host, run_id, [{ ...undo, is_undo: true }]);
      saved_as = undo.checkpoint_id;
    }).catch((error: unknown) => {
      if (isUserError(error) || !saved_as) throw error;
      throw refusal(
        `The rollback stopped part of the way: ${messageOf(error)}`,
        `Put that right, and run it again. All that was there is in ${saved_as}.`,
      );
    });
    const last = attemptsOf(run).at(-1);
    // Going back to the checkpoint is how a replan begins.
    const action = last?.gate.final_decision === "REPLAN" ? "replan" : "rollback";
    record(host, run_id, [
      observedEvent(last, action, { note: `restored ${checkpoint_id}; what it removed is in ${saved_as}` }),
    ]);
    return { ...plan, saved_as };
  },

  render({ checkpoint_id, executed, changes, saved_as }, view) {
    if (changes.length === 0) return `The files are already as they were at ${checkpoint_id}.`;
    const list = renderChanges(changes, { added: "remove", modified: "restore", deleted: "bring back" });
    return executed
      ? `Rolled back to ${checkpoint_id}:\n${list}\nTo undo this: ${view.bin} bound rollback --checkpoint ${saved_as} --execute`
      : `A rollback to ${checkpoint_id} would:\n${list}`;
  },
  next: ({ run_id, checkpoint_id, executed }) =>
    executed ? `bound inspect ${run_id}` : `bound rollback --checkpoint ${checkpoint_id} --execute`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bound rollback": typeof command;
  }
}
