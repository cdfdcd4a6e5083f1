import type { PlannedCommand } from "@bundlebox/core";
import { plant, type Planting } from "./seed/plant.ts";
import { describePlanted, type Planted, writeFiles } from "./seed/write.ts";
import { chosenWorld, WORLD_INPUT } from "./world.ts";

const input = { world: WORLD_INPUT } as const;

const command: PlannedCommand<typeof input, Planting & { persona: string }, Planted & { persona: string }> = {
  effect: "write",
  atOnce: true,
  input,

  async plan({ world: id }, host) {
    const world = await chosenWorld(host, id);
    return { persona: world.persona, ...(await plant(host, world, {})) };
  },
  renderPlan: () => "",

  apply({ files, ...planted }, host) {
    writeFiles(host, files);
    return planted;
  },
  render: describePlanted,
  next: ({ persona }) => `cookbook run --persona ${persona}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "genesis seed": typeof command;
  }
}
