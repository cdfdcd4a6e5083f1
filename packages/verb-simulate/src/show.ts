import type { Command } from "@bundlebox/core";
import { describeSimulation } from "./describe.ts";
import { listProfiles } from "./profile.ts";
import { latestSimulations, type Simulation } from "./record.ts";

const command: Command<Record<string, never>, { profiles: string[]; simulations: Simulation[] }> = {
  effect: "read",

  run(_input, host) {
    host.ledger.require("readable");
    return { profiles: listProfiles(host), simulations: latestSimulations(host) };
  },
  render({ profiles, simulations }, view) {
    const unrun = profiles.filter((id) => simulations.every(({ profile }) => profile !== id));
    const parts = [
      ...simulations.map(
        (each) =>
          `${view.dim(`${each.ranAt} ${each.profile ?? ""}`.trim())}\n${describeSimulation(each, view)}`,
      ),
      ...(unrun.length > 0 ? [`Never run: ${unrun.join(", ")}.`] : []),
    ];
    return parts.join("\n\n") || "No load has been simulated.";
  },
  next: ({ profiles }) => `simulate run ${profiles.find((id) => /^\w[\w.-]*$/.test(id)) ?? "--path /"}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "simulate show": typeof command;
  }
}
