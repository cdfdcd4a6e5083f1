import type { Change, Command } from "@bundlebox/core";
import { count } from "@bundlebox/lib-text";
import {
  describeCheckpoint,
  type Described,
  openCheckpoint,
  renderChanges,
  runNamed,
} from "./checkout/checkpoints.ts";
import { changesToUndo } from "./checkout/restore.ts";
import { findRun, RUN_FLAG } from "./runs/find.ts";

const input = {
  checkpoint: { type: "string", positional: true, default: "latest", summary: "The checkpoint's id" },
  run: RUN_FLAG,
} as const;

const command: Command<typeof input, Described & { files: number; changes: Change[] }> = {
  effect: "read",
  input,

  async run({ run, checkpoint: name }, host) {
    const { checkpoint, snapshot } = await openCheckpoint(
      host,
      findRun(host, runNamed(host, run, name)),
      name,
    );
    return {
      ...describeCheckpoint(checkpoint),
      files: snapshot.files.length,
      changes: await changesToUndo(host, snapshot),
    };
  },

  render({ checkpoint_id, step, created_at, head, files, changes }, view) {
    const heading = `${view.bold(checkpoint_id)}, for ${step}: ${count(files, "file")} on ${head.slice(0, 8)}, at ${created_at}`;
    if (changes.length === 0) return `${heading}\nNothing has changed since.`;
    return `${heading}\nSince then:\n${renderChanges(changes, { added: "added", modified: "modified", deleted: "deleted" })}`;
  },
  next: ({ checkpoint_id, changes }) =>
    changes.length > 0 ? `bound rollback --checkpoint ${checkpoint_id} --dry-run` : undefined,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bound checkpoint inspect": typeof command;
  }
}
