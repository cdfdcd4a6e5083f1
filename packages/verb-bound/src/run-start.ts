import fs from "node:fs";
import path from "node:path";
import { type Command, type Host, UserError } from "@bundlebox/core";
import { idOf, isLineageOff, type LineageEvent, policyEvent } from "@bundlebox/lib-bound";
import { openTree, resolveCommit } from "@bundlebox/lib-git";
import { readInput } from "@bundlebox/lib-input";
import { inferProject, userChecks } from "@bundlebox/lib-project";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip, decodeText } from "@bundlebox/lib-text";
import { takeCheckpoint } from "./checkout/checkpoints.ts";
import { readPhases } from "./plan-file.ts";
import { policyHere } from "./policy-input.ts";
import { findRun, type RunSummary, SCHEMA_VERSION } from "./runs/find.ts";
import { record } from "./runs/record.ts";

const MAX_PLAN_BYTES = 1024 * 1024;
const TASK_LENGTH = 500;

const input = {
  task: { type: "string", positional: true, required: true, summary: "The task, in a line" },
  check: { type: "list", default: [], summary: "A command that every step must pass; may be repeated" },
  plan: { type: "string", summary: "A Markdown plan, such as PLAN.md, whose phases are the steps" },
  agent: { type: "string", summary: "The agent's name, for the report" },
  metadata: {
    type: "list",
    default: [],
    summary: "KEY=VALUE to record, such as model=NAME; may be repeated",
  },
} as const;

type Started = Pick<RunSummary, "run_id" | "task" | "started_at" | "status" | "schema_version"> & {
  phases: string[];
};

const command: Command<typeof input, Started> = {
  effect: "read",
  input,

  async run({ check, plan, agent, ...given }, host) {
    const task = clip(maskSecrets(given.task.trim()), TASK_LENGTH);
    if (!task) throw new UserError("The task is empty.", "Say in a line what the run is for.");
    const metadata = { ...Object.fromEntries(given.metadata.map(pairOf)), ...(agent && { agent }) };
    const phases = plan ? readPhases(decodeText(await readInput(host, plan, MAX_PLAN_BYTES)), plan) : [];
    if (!plan && fs.existsSync(path.join(host.root, "PLAN.md")))
      host.notify({ type: "info", text: "To take the steps from PLAN.md, start with --plan PLAN.md." });
    const policy = await policyHere(host);
    const run_id = idOf("run");
    const started = {
      run_id,
      task,
      status: "started",
      schema_version: SCHEMA_VERSION,
      phases: phases.map(({ id }) => id),
    } as const;
    if (isLineageOff(host.env)) return { ...started, started_at: new Date().toISOString() };

    const isInGit = fs.existsSync(path.join(host.root, ".git"));
    if (!isInGit) fs.mkdirSync(path.join(host.root, ".bundlebox", "var"), { recursive: true, mode: 0o700 });
    host.ledger.require("writable");
    const checkpoint =
      isInGit &&
      (await resolveCommit(host, "HEAD")) &&
      (await takeCheckpoint(host, phases[0]?.id ?? "PHASE-001", "start"));
    const start = checkpoint
      ? { root: host.root, files: checkpoint.files, checks: await checksOf(host, check) }
      : undefined;
    const events: LineageEvent[] = [{ event: "run_started", task, metadata, start }];
    if (policy) events.push(policyEvent(policy));
    if (plan) events.push({ event: "plan.recorded", file: plan, phases });
    if (checkpoint) events.push(checkpoint);
    record(host, run_id, events);
    return { ...started, started_at: findRun(host, run_id).summary.started_at };
  },

  // The id alone, so that a script can capture it.
  render: ({ run_id }) => run_id,
};

function pairOf(text: string): [string, string] {
  const at = text.indexOf("=");
  if (at < 1)
    throw new UserError(`--metadata "${maskSecrets(text)}" is not KEY=VALUE.`, "Write it as model=NAME.");
  return [text.slice(0, at), clip(text.slice(at + 1), TASK_LENGTH)];
}

async function checksOf(host: Host, commands: string[]): Promise<ReturnType<typeof userChecks>> {
  return [...(await inferProject(await openTree(host), host)).checks, ...userChecks(commands, host)];
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bound run start": typeof command;
  }
}
