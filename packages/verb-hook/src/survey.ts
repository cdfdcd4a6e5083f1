// The part of the hook that opens the index. It never makes the agent wait for one to be built.
import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { AgentContext } from "@bundlebox/core";
import { type Index, openIndex } from "@bundlebox/lib-index";
import { indexHost } from "./index-host.ts";
import type { TaskMap } from "./map.ts";
import { certifyNames } from "./names-table.ts";
import { ANY_FILE, namesFile, noteChanges } from "./names.ts";

const DEADLINE_MS = 3000;
/** git's own index is this large at about 300 files, which are parsed in a blink. */
const SMALL_GIT_INDEX_BYTES = 32 * 1024;
const LOCK_MS = 10 * 60_000;
const LONGEST_TASK = 20_000;

export async function atPrompt(
  context: AgentContext,
  task: string | undefined,
): Promise<TaskMap | undefined> {
  const { inject_context: injects, guard_searches: guards } = context.config.wire;
  if (!guards && !(injects && task)) return undefined;
  const host = indexHost(context);
  const opening = warmIndex(context);
  // The ranker loads while git lists the files.
  const [index, mapFor] = await Promise.all([
    opening,
    task && import("./map.ts").then(({ openMapper }) => openMapper(host)),
  ]);
  if (!index) return undefined;
  if (guards) certifyNames(host, index);
  return task && mapFor ? mapFor(index, task.slice(0, LONGEST_TASK)) : undefined;
}

/** Brings the index and the history up to date before the first prompt needs them. */
export async function atStart(context: AgentContext): Promise<void> {
  const index = await warmIndex(context);
  if (!index) return;
  certifyNames(indexHost(context), index, 0);
  if (context.config.wire.inject_context) await (await import("./map.ts")).readHistory(indexHost(context));
}

/** Undefined when the index is cold or far behind. It is then built in the background, for a later prompt. */
async function warmIndex(context: AgentContext): Promise<Index | undefined> {
  const abandon = new AbortController();
  // Until the table is certified again, the user may have changed anything.
  noteChanges(context, [ANY_FILE]);
  const index = isCold(context) ? undefined : await inTime(openIndex(indexHost(context, abandon.signal)));
  if (index) return index;
  abandon.abort();
  warmInBackground(context);
  return undefined;
}

function inTime<Result>(work: Promise<Result>): Promise<Result | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>(
    (resolve) => (timer = setTimeout(() => resolve(undefined), DEADLINE_MS)),
  );
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

function isCold({ mainRoot, stateFolder }: AgentContext): boolean {
  if (fs.readdirSync(stateFolder("cache")).some((name) => name.startsWith("facts"))) return false;
  const gitIndex = fs.statSync(path.join(mainRoot, ".git"), { throwIfNoEntry: false })?.isDirectory()
    ? (fs.statSync(path.join(mainRoot, ".git", "index"), { throwIfNoEntry: false })?.size ?? 0)
    : Infinity;
  return gitIndex > SMALL_GIT_INDEX_BYTES;
}

function warmInBackground(context: AgentContext): void {
  const lock = namesFile(context, "lock");
  const takenAt = fs.lstatSync(lock, { throwIfNoEntry: false })?.mtimeMs;
  if (takenAt !== undefined && takenAt > Date.now() - LOCK_MS) return;
  fs.rmSync(lock, { force: true });
  fs.writeFileSync(lock, "", { flag: "wx", mode: 0o600 });
  const { root, env, config } = context;
  const argv = [fileURLToPath(new URL("warm.js", import.meta.url)), root, JSON.stringify(config.workspace)];
  spawn(process.execPath, argv, { env, detached: true, stdio: "ignore", windowsHide: true }).unref();
}
