import fs from "node:fs";
import path from "node:path";
import { type Host, type PlannedCommand, UserError } from "@bundlebox/core";
import { isPortOpen } from "@bundlebox/lib-net";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { table } from "@bundlebox/lib-text";
import { choose, requireServices, type Service, SERVICES_FILE } from "./declared.ts";
import { names, timeout } from "./inputs.ts";
import { launch } from "./launch.ts";
import { memoryRefusal } from "./memory.ts";
import { placeServices } from "./ports.ts";
import { listStarted, processesOf, runningCopy, type Started } from "./started.ts";
import { describeStates, isRed, type ServiceState, stateOf, stateWithout, waitFor } from "./state.ts";

const input = {
  names,
  wait: {
    type: "boolean",
    default: false,
    summary: "Start each when the one before answers, and return when all do",
  },
  timeout,
  port: {
    type: "integer",
    min: 1,
    max: 65_535,
    summary: "Move the main service to this port, and the others to free ones",
  },
  force: { type: "boolean", default: false, summary: "Start them even if their declared memory is not free" },
} as const;

interface Plan {
  /** `command` has the service's variables before it, with secrets masked. */
  services: { id: string; action: "start" | "keep"; command: string; cwd: string; port: number | null }[];
  /** While there is one, nothing is started. */
  refusals: string[];
  applyWith: string;
  /** A function, so that `--json` leaves out the unmasked commands. */
  work(): { services: Service[]; ports: Record<string, number>; wait: boolean; seconds?: number };
}

interface Result {
  services: ServiceState[];
  refusals: string[];
}

const command: PlannedCommand<typeof input, Plan, Result> = {
  effect: "write",
  input,

  async plan({ names: wanted = [], wait, timeout: seconds, port, force }, host) {
    const declared = await requireServices(host);
    const chosen = choose(declared, wanted);
    const running = listStarted(host).filter((started) => processesOf(started).length > 0);
    const placed = await placeServices(host, declared, { chosen, running, asked: port });
    const services = choose(placed, wanted);
    const toStart = services.filter(({ id }) => running.every((started) => started.id !== id));

    for (const service of toStart) checkFolder(host, service);
    const tooLarge = force ? undefined : memoryRefusal(toStart);
    const refusals = [...(tooLarge ? [tooLarge] : []), ...(await portRefusals(toStart, running))];

    const flags = [
      wait && "--wait",
      seconds && `--timeout ${seconds}`,
      port && `--port ${port}`,
      force && "--force",
    ];
    const ports = Object.fromEntries(placed.flatMap((each) => (each.port ? [[each.id, each.port]] : [])));
    return {
      services: services.map((service) => ({
        id: service.id,
        action: toStart.includes(service) ? "start" : "keep",
        command: maskSecrets(
          [...Object.entries(service.env).map((pair) => pair.join("=")), service.cmd].join(" "),
        ),
        cwd: service.cwd,
        port: service.port ?? null,
      })),
      refusals,
      applyWith: ["runbook up", ...wanted, ...flags.filter(Boolean), "--apply"].join(" "),
      work: () => ({ services, ports, wait: wait || seconds !== undefined, seconds }),
    };
  },
  renderPlan({ services, refusals }, view) {
    if (refusals.length > 0) return view.bad(refusals.join("\n"));
    return table(
      services.map(({ id, action, command: line, cwd, port }) => [
        id,
        port ? `port ${port}` : "",
        action === "keep" ? "already running" : `${cwd === "." ? "" : `in ${cwd}: `}${line}`,
      ]),
    );
  },
  nextAfterPlan: ({ refusals, applyWith }) => (refusals.length > 0 ? undefined : applyWith),

  async apply({ refusals, work }, host) {
    const { services, ports, wait, seconds } = work();
    const states: ServiceState[] = [];
    for (const service of refusals.length > 0 ? [] : services) {
      const failed = states.find(isRed);
      if (wait && failed && !runningCopy(host, service.id)) {
        states.push({ ...stateWithout(service, "down"), cause: `not started, since ${failed.id} is not up` });
        continue;
      }
      const started = await launch(host, service, ports);
      states.push(await (wait ? waitFor(host, started, seconds) : stateOf(host, started)));
    }
    return { services: states, refusals };
  },
  render: ({ services, refusals }, view) =>
    refusals.length > 0 ? "Nothing was started." : describeStates(services, view),
  next({ services, refusals }) {
    if (refusals.length > 0) return undefined;
    return services.some(({ state }) => state === "starting") ? "runbook wait" : "runbook logs";
  },
  exitCode: ({ services, refusals }) => (refusals.length > 0 || services.some(isRed) ? 1 : 0),
};

function checkFolder({ root }: Host, { id, cwd }: Service): void {
  if (fs.statSync(path.resolve(root, cwd), { throwIfNoEntry: false })?.isDirectory()) return;
  throw new UserError(
    `${SERVICES_FILE}: the cwd of "${id}", ${cwd}, is not a folder.`,
    "Give it from the top of the repository.",
  );
}

async function portRefusals(toStart: Service[], running: Started[]): Promise<string[]> {
  const refusals: string[] = [];
  for (const service of toStart) {
    const { id, port } = service;
    if (!port) continue;
    const first = [...running, ...toStart].find((other) => other.port === port);
    if (first !== service) refusals.push(`"${id}" and "${first?.id}" both want port ${port}.`);
    else if (await isPortOpen(port))
      refusals.push(`Port ${port} of "${id}" is in use by something else. Stop that, or move with --port.`);
  }
  return refusals;
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "runbook up": typeof command;
  }
}
