// What `up` has started in this checkout. It is kept apart from the declarations, so that a service can be
// stopped after its entry was edited or removed, and so that `status` asks only addresses that the user agreed to.
import fs from "node:fs";
import path from "node:path";
import type { Host } from "@bundlebox/core";
import { fingerprint, readData, replaceFile } from "@bundlebox/lib-files";
import { httpUrl, isLoopback } from "@bundlebox/lib-net";
import { listTree, startTimeOf } from "@bundlebox/lib-process";

export interface Started {
  version: 1;
  id: string;
  groups: string[];
  /** Marks the environment of every process in its tree. */
  tag: string;
  /** The shell that runs it, or until that exists, the bundlebox that is starting it. */
  leader?: { pid: number; started?: string };
  starter?: { pid: number; started?: string };
  since: string;
  port?: number;
  health?: string;
  boot: number;
  /** The size of its output file when it started. */
  logStart: number;
}

/** Worktrees share one state folder, and each runs its own copy of a service. */
export function stateFile(host: Host, name: string): string {
  return path.join(
    host.stateFolder("runbook", host.root === host.mainRoot ? "main" : fingerprint(host.root)),
    name,
  );
}

export const outputFile = (host: Host, id: string): string => stateFile(host, `${id}.log`);
export const exitFile = (host: Host, id: string): string => stateFile(host, `${id}.exit`);
const recordFile = (host: Host, id: string): string => stateFile(host, `${id}.started`);

export function listStarted(host: Host): Started[] {
  return fs
    .readdirSync(stateFile(host, "."))
    .flatMap((name) => (name.endsWith(".started") && readRecord(stateFile(host, name))) || [])
    .toSorted((a, b) => (a.since < b.since ? -1 : 1));
}

export function runningCopy(host: Host, id: string): Started | undefined {
  const started = readRecord(recordFile(host, id));
  return started && isRunning(started) ? started : undefined;
}

export function save(host: Host, started: Started): void {
  replaceFile(recordFile(host, started.id), JSON.stringify(started));
}

export function forget(host: Host, id: string): void {
  for (const file of [exitFile(host, id), recordFile(host, id)]) fs.rmSync(file, { force: true });
}

/** The recorded pid, only while it is still the process that was started. */
export function leaderOf({ leader, tag }: Started): number | undefined {
  if (!leader || !isSameProcess(leader)) return undefined;
  // Linux counts start times from boot, so after a restart they can recur. The tag cannot.
  return process.platform !== "linux" || listTree(tag).includes(leader.pid) ? leader.pid : undefined;
}

export function processesOf(started: Started): number[] {
  return listTree(started.tag, leaderOf(started));
}

export function isRunning(started: Started): boolean {
  const { leader, starter } = started;
  return (!leader && starter !== undefined && isSameProcess(starter)) || processesOf(started).length > 0;
}

/** A clone can bring such a file too, and one with a short tag would match processes that are not its own. */
function readRecord(file: string): Started | undefined {
  const record = readData<Started>(file);
  const asked = record?.health === undefined ? undefined : httpUrl(record.health);
  const isSound =
    path.basename(file) === `${record?.id}.started` &&
    /[\da-f-]{36}\/$/.test(record?.tag ?? "") &&
    (record?.health === undefined || (asked && isLoopback(asked)));
  return isSound ? record : undefined;
}

function isSameProcess({ pid, started }: { pid: number; started?: string }): boolean {
  return started !== undefined && startTimeOf(pid) === started;
}
