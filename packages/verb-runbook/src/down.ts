import type { PlannedCommand } from "@bundlebox/core";
import { endTree } from "@bundlebox/lib-process";
import { count, table } from "@bundlebox/lib-text";
import { choose, readServices } from "./declared.ts";
import { names } from "./inputs.ts";
import { forget, leaderOf, listStarted, processesOf } from "./started.ts";

const input = { names } as const;

interface Plan {
  services: { id: string; processes: number }[];
  applyWith: string;
}

interface Result {
  /** `left` are the pids that would not end. */
  services: { id: string; processes: number; left: number[] }[];
}

const command: PlannedCommand<typeof input, Plan, Result> = {
  effect: "write",
  input,

  async plan({ names: wanted = [] }, host) {
    const started = listStarted(host);
    // The declarations only tell a slip from a service that is already down, so a broken file stops nothing.
    const declared = (await readServices(host).catch(() => undefined)) ?? [];
    const ids = new Set(choose([...started, ...declared], wanted).map(({ id }) => id));
    return {
      services: started
        .filter(({ id }) => ids.has(id))
        .map((each) => ({ id: each.id, processes: processesOf(each).length }))
        .toReversed(),
      applyWith: ["runbook down", ...wanted, "--apply"].join(" "),
    };
  },
  renderPlan: ({ services }) =>
    table(
      services.map(({ id, processes }) => [
        id,
        processes ? `end ${count(processes, "process", "processes")}` : "has ended; forget it",
      ]),
    ) || "Nothing is running.",
  nextAfterPlan: ({ services, applyWith }) => (services.length > 0 ? applyWith : undefined),

  async apply(plan, host) {
    const services: Result["services"] = [];
    for (const service of plan.services) {
      const started = listStarted(host).find(({ id }) => id === service.id);
      if (!started) continue;
      await endTree(started.tag, leaderOf(started));
      const left = processesOf(started);
      if (left.length === 0) forget(host, started.id);
      services.push({ ...service, left });
    }
    return { services };
  },
  render: ({ services }, view) =>
    table(
      services.map(({ id, left }) => [
        id,
        left.length > 0 ? view.bad(`could not end pid ${left.join(", ")}`) : "down",
      ]),
    ),
  exitCode: ({ services }) => (services.some(({ left }) => left.length > 0) ? 1 : 0),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "runbook down": typeof command;
  }
}
