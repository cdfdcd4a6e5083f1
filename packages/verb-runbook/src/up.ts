import fs from "node:fs";
import path from "node:path";
import { type PlannedCommand, UserError } from "@bundlebox/core";
import { isPortOpen } from "@bundlebox/lib-net";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { table } from "@bundlebox/lib-text";
import { choose, requireServices, type Service, SERVICES_FILE } from "./declared.ts";
import { names, timeout } from "./inputs.ts";
import { launch } from "./launch.ts";
import { memoryRefusal } from "./memory.ts";
import { placeServices } from "./ports.ts";
import { listStarted, processesOf } from "./started.ts";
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

    const refusals = [force ? [] : (memoryRefusal(toStart) ?? [])].flat();
    for (const service of toStart) {
      if (!fs.statSync(path.resolve(host.root, service.cwd), { throwIfNoEntry: false })?.isDirectory())
        throw new UserError(
          `${SERVICES_FILE}: the cwd of "${service.id}", ${service.cwd}, is not a folder.`,
          "Give it from the top of the repository.",
        );
      if (!service.port) continue;
      const twin = [...running, ...toStart].find((other) => other.port === service.port);
      if (twin !== service)
        refusals.push(`"${service.id}" and "${twin?.id}" both want port ${service.port}.`);
      else if (await isPortOpen(service.port))
        refusals.push(
          `Port ${service.port} of "${service.id}" is in use by something else. Stop that, or move with --port.`,
        );
    }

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
      if (wait && failed && listStarted(host).every(({ id }) => id !== service.id)) {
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

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "runbook up": typeof command;
  }
}
