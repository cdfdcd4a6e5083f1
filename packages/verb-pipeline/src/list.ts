import { type Command, type Effect, isUserError } from "@bundlebox/core";
import { table } from "@bundlebox/lib-text";
import { readGears } from "./gears.ts";
import { planGear } from "./plan.ts";

interface Listed {
  name: string;
  summary: string;
  isBuiltIn: boolean;
  /** Null, with a `problem`, for a gear that would be refused. */
  effect: Effect | null;
  problem?: string;
}

const command: Command<Record<never, never>, { gears: Listed[] }> = {
  effect: "read",

  async run(_input, host) {
    const all = await readGears(host);
    const gears: Listed[] = [];
    for (const { name, summary, isBuiltIn } of all.values()) {
      try {
        gears.push({ name, summary, isBuiltIn, effect: (await planGear(host, all, name)).effect });
      } catch (error) {
        if (!isUserError(error)) throw error;
        gears.push({ name, summary, isBuiltIn, effect: null, problem: `${error.message} ${error.fix}` });
      }
    }
    return { gears };
  },

  render: ({ gears }, view) =>
    table(
      gears.map(({ name, summary, isBuiltIn, effect, problem }) => [
        name,
        effect === "spend" ? view.warn(effect) : (effect ?? view.bad("broken")),
        problem ?? `${summary} ${isBuiltIn ? "" : view.dim("(this project's)")}`.trim(),
      ]),
    ),
  exitCode: ({ gears }) => (gears.some(({ problem }) => problem) ? 1 : 0),
  next: () => "pipeline run intake",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "pipeline list": typeof command;
  }
}
