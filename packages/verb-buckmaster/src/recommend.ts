import type { Command } from "@bundlebox/core";
import type { Habits } from "@bundlebox/expert-bridge";
import { SINCE_INPUT } from "@bundlebox/lib-activity";
import { learnHabits } from "./learning.ts";
import { renderHabits } from "./render.ts";

const command: Command<typeof SINCE_INPUT, Habits> = {
  effect: "read",
  input: SINCE_INPUT,
  run: async ({ since }, host) => (await learnHabits(host, since)).habits,
  render: (habits, view) => renderHabits(habits, view, { withDerivations: true }),
  next: () => "buckmaster signals",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "buckmaster recommend": typeof command;
  }
}
