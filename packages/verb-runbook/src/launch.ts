import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import type { Host } from "@bundlebox/core";
import { shellArgv, startTimeOf, TAG_VARIABLE } from "@bundlebox/lib-process";
import { MIB, type Service } from "./declared.ts";
import { claim, exitFile, forget, listStarted, outputFile, save, type Started } from "./started.ts";

const ROTATE_BYTES = 16 * MIB;

/** Outlives the command to note its exit code, since nothing of ours stays behind to wait for it. */
const NOTE_EXIT = 'file=$1; shift; "$@"; code=$?; echo $code >"$file"; exit $code';

/** Starts a service that outlives this process. `ports` has every service's, by id. */
export async function launch(host: Host, service: Service, ports: Record<string, number>): Promise<Started> {
  const { id, groups, port, health, boot } = service;
  const log = outputFile(host, id);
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
    logStart: 0,
  };
  if (!claim(host, { ...started, starter: { pid: process.pid, started: startTimeOf(process.pid) } }))
    return listStarted(host).find((other) => other.id === id) ?? started;

  if ((fs.statSync(log, { throwIfNoEntry: false })?.size ?? 0) > ROTATE_BYTES) fs.renameSync(log, `${log}.1`);
  const output = fs.openSync(log, "a", 0o600);
  try {
    started.logStart = fs.fstatSync(output).size;
    const cwd = path.resolve(host.root, service.cwd);
    const shell = shellArgv(service.cmd, host.env);
    const [program = "", ...words] =
      process.platform === "win32" ? shell : ["/bin/sh", "-c", NOTE_EXIT, "sh", exitFile(host, id), ...shell];
    const child = spawn(program, words, {
      cwd,
      env: {
        // Python holds back its output when that goes to a file.
        PYTHONUNBUFFERED: "1",
        ...host.env,
        ...service.env,
        ...Object.fromEntries(
          Object.entries(ports).map(([other, its]) => [portVariable(other), String(its)]),
        ),
        ...(port && { PORT: String(port) }),
        [TAG_VARIABLE]: started.tag,
      },
      stdio: ["ignore", output, output],
      detached: true,
      windowsHide: true,
    });
    await once(child, "spawn");
    child.unref();
    if (child.pid) started.leader = { pid: child.pid, started: startTimeOf(child.pid) };
    save(host, started);
    return started;
  } catch (error) {
    if (!started.leader) forget(host, id);
    throw error;
  } finally {
    fs.closeSync(output);
  }
}

function portVariable(id: string): string {
  return `BB_PORT_${id.toUpperCase().replaceAll(/[^A-Z\d]/g, "_")}`;
}
