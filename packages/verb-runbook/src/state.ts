// Whether a service runs and answers.
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Host, View } from "@bundlebox/core";
import { askUrl, isPortOpen } from "@bundlebox/lib-net";
import { indent, table } from "@bundlebox/lib-text";
import { tailOf } from "./log/tail.ts";
import { exitFile, isRunning, type Started } from "./started.ts";

const ASK_MS = 3000;
const POLL_MS = 50;
/** With no port to ask, a service counts as up once it has not failed for this long. */
const SETTLE_MS = 500;

export interface ServiceState {
  id: string;
  /** `unhealthy` runs and does not answer; `dead` ended by itself; `occupied` is down, with its port taken. */
  state: "up" | "starting" | "unhealthy" | "dead" | "down" | "occupied";
  groups: string[];
  port: number | null;
  url: string | null;
  pid?: number;
  since?: string;
  exitCode?: number;
  /** Why it is not up. */
  cause?: string;
  /** The end of what it printed, when it is dead or unhealthy. */
  output?: string;
}

export function stateWithout(
  { id, groups, port, health }: Pick<Started, "id" | "groups" | "port" | "health">,
  state: ServiceState["state"],
): ServiceState {
  const asked = health && URL.canParse(health) ? new URL(health) : undefined;
  const url = Number(asked?.port) === port ? asked?.origin : port && `http://localhost:${port}`;
  return { id, state, groups, port: port ?? null, url: (health && url) || null };
}

export async function stateOf(host: Host, started: Started, askMs = ASK_MS): Promise<ServiceState> {
  const silence = await whySilent(host, started, askMs);
  const common = { ...stateWithout(started, "up"), since: started.since };
  // Asked second, so that an answer from something else on the port is not credited to a service that has ended.
  if (!isRunning(started)) {
    const exitCode = notedExitCode(host, started);
    const cause = exitCode === undefined ? "it was ended from outside" : `it exited with code ${exitCode}`;
    const output = await tailOf(host, started);
    return { ...common, state: "dead", ...(exitCode !== undefined && { exitCode }), cause, output };
  }
  const running = { ...common, pid: started.leader?.pid };
  if (!silence) return running;
  if (Date.now() - Date.parse(started.since) < started.boot * 1000)
    return { ...running, state: "starting", cause: silence };
  return { ...running, state: "unhealthy", cause: silence, output: await tailOf(host, started) };
}

/** Returns when it answers, when it ends, or after `seconds`. */
export async function waitFor(host: Host, started: Started, seconds = started.boot): Promise<ServiceState> {
  const deadline = Date.now() + seconds * 1000;
  host.notify({ type: "progress", key: started.id, text: "waiting for it to answer" });
  try {
    for (;;) {
      const state = await stateOf(host, started, Math.max(500, Math.min(ASK_MS, deadline - Date.now())));
      if (state.state === "up" || state.state === "dead") return state;
      if (Date.now() >= deadline) {
        const cause = `not ready after ${seconds} s (${state.cause}); it is still running`;
        return { ...state, state: "unhealthy", cause, output: await tailOf(host, started) };
      }
      await sleep(POLL_MS, undefined, { signal: host.signal });
    }
  } finally {
    host.notify({ type: "progress", key: started.id, text: null });
  }
}

export function isRed({ state }: ServiceState): boolean {
  return state === "dead" || state === "unhealthy";
}

export function describeStates<Each extends ServiceState>(
  states: Each[],
  view: View,
  columns: (each: Each) => string[] = () => [],
): string {
  const rows = states.map((each) => {
    const paint = each.state === "up" ? view.good : isRed(each) ? view.bad : view.warn;
    return [
      each.id,
      paint(each.state),
      each.url ?? (each.port ? `port ${each.port}` : ""),
      ...columns(each),
      each.cause ?? "",
    ];
  });
  const outputs = states.flatMap(({ id, output }) =>
    output ? `${id} last printed:\n${indent(output)}` : [],
  );
  return [table(rows), ...outputs].join("\n\n");
}

async function whySilent(
  { signal }: Host,
  { health, port, since }: Started,
  timeoutMs: number,
): Promise<string | undefined> {
  if (health) {
    const url = new URL(health);
    const answer = await askUrl(url, { timeoutMs, signal });
    const asked = `GET ${url.origin}${url.pathname}`;
    if ("failure" in answer) return `${asked}: ${answer.failure}`;
    return answer.status < 400 ? undefined : `${asked} answers ${answer.status}`;
  }
  if (port) return (await isPortOpen(port)) ? undefined : `nothing listens on port ${port}`;
  return Date.now() - Date.parse(since) < SETTLE_MS ? "it has only just started" : undefined;
}

function notedExitCode(host: Host, { id }: Started): number | undefined {
  const file = exitFile(host, id);
  const noted = fs.existsSync(file) && fs.readFileSync(file, "utf8");
  return noted ? Number(noted) : undefined;
}
