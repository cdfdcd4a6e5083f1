import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { Environment, Host } from "@bundlebox/core";
import { tryLock } from "@bundlebox/core/storage";
import { shellArgv, startTimeOf, TAG_VARIABLE } from "@bundlebox/lib-process";
import { MIB, type Service } from "./declared.ts";
import { exitFile, forget, outputFile, runningCopy, save, type Started, stateFile } from "./started.ts";

const ROTATE_BYTES = 16 * MIB;
const LOCK_POLL_MS = 20;

/**
 * Closes descriptor 3 to say that it has begun. Then it outlives the command to note its exit code, since nothing of
 * ours stays behind to wait for it.
 */
const SUPERVISOR = 'exec 3>&-; file=$1; shift; "$@"; code=$?; echo $code >"$file"; exit $code';

/** Starts a service that outlives this process, unless it is running. `ports` has every service's, by id. */
export async function launch(host: Host, service: Service, ports: Record<string, number>): Promise<Started> {
  const lockFile = stateFile(host, `${service.id}.lock`);
  let unlock: ReturnType<typeof tryLock>;
  while (!(unlock = tryLock(lockFile))) await sleep(LOCK_POLL_MS, undefined, { signal: host.signal });
  try {
    return runningCopy(host, service.id) ?? (await start(host, service, ports));
  } finally {
    unlock();
  }
}

async function start(host: Host, service: Service, ports: Record<string, number>): Promise<Started> {
  const { id, groups, port, health, boot } = service;
  const output = openOutput(outputFile(host, id));
  const started: Started = {
    version: 1,
    id,
    groups,
    // Extending the caller's tag means that a lane which starts a service also ends it.
    tag: `${host.env[TAG_VARIABLE] ?? ""}${randomUUID()}/`,
    since: new Date().toISOString(),
    port,
    health,
    boot,
    logStart: fs.fstatSync(output).size,
  };
  try {
    forget(host, id);
    // Recorded first, so that `down` finds the service by its tag even if this process is killed.
    save(host, { ...started, starter: { pid: process.pid, started: startTimeOf(process.pid) } });
    const env = { ...environmentOf(host, service, ports), [TAG_VARIABLE]: started.tag };
    const pid = await spawnDetached(host, service, env, output);
    if (pid) started.leader = { pid, started: startTimeOf(pid) };
    save(host, started);
    return started;
  } catch (error) {
    if (!started.leader) forget(host, id);
    throw error;
  } finally {
    fs.closeSync(output);
  }
}

function openOutput(log: string): number {
  if ((fs.statSync(log, { throwIfNoEntry: false })?.size ?? 0) > ROTATE_BYTES) fs.renameSync(log, `${log}.1`);
  return fs.openSync(log, "a", 0o600);
}

async function spawnDetached(
  host: Host,
  { id, cmd, cwd }: Service,
  env: Environment,
  output: number,
): Promise<number | undefined> {
  const shell = shellArgv(cmd, host.env);
  const isSupervised = process.platform !== "win32";
  const [program = "", ...words] = isSupervised
    ? ["/bin/sh", "-c", SUPERVISOR, "sh", exitFile(host, id), ...shell]
    : shell;
  const child = spawn(program, words, {
    cwd: path.resolve(host.root, cwd),
    env,
    stdio: ["ignore", output, output, isSupervised ? "pipe" : "ignore"],
    detached: true,
    windowsHide: true,
  });
  await once(child, "spawn");
  // "spawn" can come before Linux shows the new process's environment, and without its tag it would read as dead.
  if (isSupervised) await once((child.stdio[3] as Readable).resume(), "close");
  child.unref();
  return child.pid;
}

function environmentOf(host: Host, { env, port }: Service, ports: Record<string, number>): Environment {
  return {
    // Python holds back its output when that goes to a file.
    PYTHONUNBUFFERED: "1",
    ...host.env,
    ...env,
    ...Object.fromEntries(Object.entries(ports).map(([id, its]) => [portVariable(id), String(its)])),
    ...(port && { PORT: String(port) }),
  };
}

function portVariable(id: string): string {
  return `BB_PORT_${id.toUpperCase().replaceAll(/[^A-Z\d]/g, "_")}`;
}
