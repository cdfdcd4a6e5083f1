import type { Command } from "@bundlebox/core";
import { indent, table } from "@bundlebox/lib-text";
import { describeCounts, describeUnknown } from "./describe.ts";
import { chosenWorld, type World, WORLD_INPUT } from "./world.ts";

const input = { world: WORLD_INPUT } as const;

const command: Command<typeof input, { world: World }> = {
  effect: "read",
  input,

  run: async ({ world }, host) => ({ world: await chosenWorld(host, world) }),

  render({ world }, view) {
    const at = ({ line }: { line: number }): string => view.dim(`${world.source.name}:${line}`);
    const section = (title: string, rows: string[][]): string =>
      rows.length > 0 ? `${view.bold(title)}\n${indent(table(rows))}` : "";
    const surfaces = world.surfaces.map(({ id, title }) =>
      section(title, [
        ...world.capabilities
          .filter(({ surface }) => surface === id)
          .map((each) => [
            at(each),
            each.tier,
            each.id + (each.obstacle ? view.warn(` (not seeded: ${each.obstacle})`) : ""),
          ]),
        ...world.rules
          .filter(({ surface }) => surface === id)
          .map((rule) => [at(rule), rule.kind, rule.text]),
      ]),
    );
    return [
      `${view.bold(world.title || world.id)}: ${describeCounts(world)}.`,
      ...surfaces,
      section(
        "Actors",
        world.actors.map((actor) => [at(actor), actor.title]),
      ),
      section(
        "Constants",
        world.constants.map((constant) => [at(constant), `${constant.name} = ${constant.value}`]),
      ),
      describeUnknown(world, view),
    ]
      .filter(Boolean)
      .join("\n\n");
  },
  next: ({ world }) => `genesis plan --world ${world.id}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "genesis show": typeof command;
  }
}
