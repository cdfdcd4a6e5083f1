import type { Command } from "@bundlebox/core";
import { choose, readServices } from "./declared.ts";
import { names, timeout } from "./inputs.ts";
import { listStarted } from "./started.ts";
import { describeStates, type ServiceState, stateWithout, waitFor } from "./state.ts";

const input = {
  names: { ...names, summary: "Services or groups; by default, all that were started" },
  timeout,
} as const;

const command: Command<typeof input, { services: ServiceState[] }> = {
  effect: "read",
  input,

  async run({ names: wanted, timeout: seconds }, host) {
    const started = listStarted(host);
    const idle = (wanted ? ((await readServices(host)) ?? []) : []).filter(({ id }) =>
      started.every((each) => each.id !== id),
    );
    const states = choose([...started, ...idle], wanted).map(async (each) =>
      "tag" in each ? waitFor(host, each, seconds) : stateWithout(each, "down"),
    );
    return { services: await Promise.all(states) };
  },
  render: ({ services }, view) => describeStates(services, view) || "Nothing has been started.",
  next: ({ services }) =>
    services.every(({ state }) => state === "down") ? "runbook up --wait" : "runbook logs",
  exitCode: ({ services }) => (services.length > 0 && services.every(({ state }) => state === "up") ? 0 : 1),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "runbook wait": typeof command;
  }
}
