// What a scheduler is to run. It gives a job next to no environment, so the job carries its own.
import { createHash } from "node:crypto";
import path from "node:path";
import type { Environment, Host } from "@bundlebox/core";
import { ownHome } from "@bundlebox/core/internal";
import { findProgram, ownBinary } from "@bundlebox/lib-process";

export interface Job {
  argv: string[];
  env: Record<string, string>;
  /** Holds the output of the latest run. */
  log: string;
  minutes: number;
}

/** Names one checkout's job. */
export function jobId({ root }: Host): string {
  return `bundlebox-${createHash("sha1").update(root).digest("hex").slice(0, 10)}`;
}

export function jobFile(host: Host, extension: string): string {
  return path.join(ownHome(host.env), "cron", jobId(host) + extension);
}

export async function jobFor(host: Host, gear: string, minutes: number): Promise<Job> {
  const programs = ["git", "python3", "python"].flatMap((name) => findProgram(name, host.env) ?? []);
  const system = process.platform === "win32" ? ["%PATH%"] : ["/usr/bin", "/bin"];
  const folders = new Set([...[process.execPath, ...programs].map((file) => path.dirname(file)), ...system]);
  const names = ["HOME", "BB_PYTHON", "BB_KERNEL", ...(await variablesThatPlaceTranscripts(host))];
  const env = {
    BB_UNATTENDED: "1",
    PATH: [...folders].join(path.delimiter),
    ...Object.fromEntries(names.flatMap((name) => (host.env[name] ? [[name, host.env[name]]] : []))),
    ...(host.env.BB_HOME && { BB_HOME: ownHome(host.env) }),
  };
  const words = ["pipeline", "run", gear, "--apply", "--quiet", "--cwd", host.root];
  return {
    argv: [process.execPath, ownBinary(host).script, ...words],
    env,
    log: jobFile(host, ".log"),
    minutes,
  };
}

/** Whatever an adapter looks at to find its agent's files, such as a relocated home. */
async function variablesThatPlaceTranscripts(host: Host): Promise<Set<string>> {
  const asked = new Set<string>();
  const watched = new Proxy<Environment>(
    {},
    { get: (_env, name: string) => (asked.add(name), host.env[name]) },
  );
  for (const { name, transcripts } of host.list("adapters"))
    if (transcripts) (await host.load("adapters", name, "transcripts")).find(watched);
  return asked;
}
