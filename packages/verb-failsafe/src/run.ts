import { type PlannedCommand, suggest, UserError } from "@bundlebox/core";
import { runProcess, shellArgv } from "@bundlebox/lib-process";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { type Operation, PLAYBOOK_FILE, readPlaybook } from "./playbook.ts";

const input = {
  op: { type: "string", positional: true, required: true, summary: "The id of an operation in the playbook" },
  force: { type: "boolean", default: false, summary: "Allow one that is marked destructive" },
  timeout: {
    type: "number",
    min: 0.1,
    max: 86_400,
    default: 600,
    summary: "Seconds after which it is stopped",
  },
} as const;

interface Plan extends Operation {
  /** A function, so that `--json` leaves out the unmasked command. */
  work(): { line: string; force: boolean; timeout: number };
}

interface Result {
  id: string;
  /** Null when it was stopped. */
  exitCode: number | null;
  output: string;
}

const command: PlannedCommand<typeof input, Plan, Result> = {
  effect: "write",
  input,

  async plan({ op, force, timeout }, host) {
    const { ops } = await readPlaybook(host);
    const operation = ops.find(({ id }) => id === op);
    if (!operation)
      throw new UserError(
        `${PLAYBOOK_FILE} has no operation "${op}".`,
        ops.length > 0
          ? suggest(
              op,
              ops.map(({ id }) => id),
            )
          : 'Add it under "ops", with an "id" and a "cmd".',
      );
    return {
      ...operation,
      cmd: maskSecrets(operation.cmd),
      work: () => ({ line: operation.cmd, force, timeout }),
    };
  },
  renderPlan: ({ cmd, why, destructive }, view) =>
    [why, view.bold(cmd), destructive && view.bad("It is marked destructive.")].filter(Boolean).join("\n"),
  nextAfterPlan: ({ id, destructive }) => `failsafe run ${id}${destructive ? " --force" : ""} --apply`,

  async apply({ id, destructive, work }, { root, env, signal }) {
    const { line, force, timeout } = work();
    if (destructive && !force)
      throw new UserError(`"${id}" is marked destructive, so it was not run.`, "Add --force if you mean it.");
    const { ended, exitCode, tail } = await runProcess({
      argv: shellArgv(line, env),
      cwd: root,
      env,
      timeoutSeconds: timeout,
      leavesRunning: true,
      signal,
    });
    signal.throwIfAborted();
    return { id, exitCode: ended === "exited" ? exitCode : null, output: maskSecrets(tail).trimEnd() };
  },
  render: ({ id, exitCode, output }, view) =>
    [
      output,
      exitCode === 0
        ? view.good(`${id} is done.`)
        : view.bad(
            exitCode === null ? `${id} was stopped before it ended.` : `${id} exited with ${exitCode}.`,
          ),
    ]
      .filter(Boolean)
      .join("\n"),
  next: () => "failsafe",
  exitCode: ({ exitCode }) => (exitCode === 0 ? 0 : 1),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "failsafe run": typeof command;
  }
}
