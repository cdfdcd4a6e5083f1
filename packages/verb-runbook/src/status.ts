import type { Command, Host, View } from "@bundlebox/core";
import { isPortOpen } from "@bundlebox/lib-net";
import { choose, readServices, type Service, SERVICES_FILE } from "./declared.ts";
import { names } from "./inputs.ts";
import { mebibytes, residentBytes } from "./memory.ts";
import { listStarted, processesOf, type Started } from "./started.ts";
import { describeStates, isRed, type ServiceState, stateOf, stateWithout } from "./state.ts";

const input = { names } as const;

interface Row extends ServiceState {
  /** Resident, over its whole tree. */
  memoryBytes: number | null;
  declaredMemoryBytes: number | null;
}

const command: Command<typeof input, { services: Row[] }> = {
  effect: "read",
  input,

  async run({ names: wanted }, host) {
    const [declared, started] = [(await readServices(host)) ?? [], listStarted(host)];
    const undeclared = started.filter(({ id }) => declared.every((service) => service.id !== id));
    const rows = choose([...declared, ...undeclared], wanted).map((each) =>
      rowOf(
        host,
        each,
        started.find(({ id }) => id === each.id),
      ),
    );
    return { services: await Promise.all(rows) };
  },
  render({ services }, view) {
    if (services.length === 0) return `No services are declared in ${SERVICES_FILE}.`;
    return describeStates(services, view, (row) => [
      view.dim(row.groups.join(", ")),
      describeMemory(row, view),
    ]);
  },
  next({ services }) {
    if (services.length === 0) return "runbook init";
    return services.some(({ state }) => state === "down") ? "runbook up --wait" : "runbook logs";
  },
  exitCode: ({ services }) => (services.some(isRed) ? 1 : 0),
};

function describeMemory({ memoryBytes: used, declaredMemoryBytes: most }: Row, view: View): string {
  if (!used) return "";
  return most && used > most ? view.warn(`${mebibytes(used)}, over its ${mebibytes(most)}`) : mebibytes(used);
}

async function rowOf(host: Host, service: Service | Started, started: Started | undefined): Promise<Row> {
  const declaredMemoryBytes = ("memory" in service && service.memory) || null;
  if (started) {
    const state = await stateOf(host, started);
    return {
      ...state,
      memoryBytes: state.pid ? residentBytes(processesOf(started)) : null,
      declaredMemoryBytes,
    };
  }
  const state =
    service.port && (await isPortOpen(service.port))
      ? { ...stateWithout(service, "occupied"), cause: "something that runbook did not start has its port" }
      : stateWithout(service, "down");
  return { ...state, memoryBytes: null, declaredMemoryBytes };
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "runbook status": typeof command;
  }
}
