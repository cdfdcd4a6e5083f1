import type { Command } from "@bundlebox/core";
import { CHOICE_INPUT, exitCodeOf, type Mainboard, nextAfter, renderBoard, survey } from "./survey.ts";

const command: Command<typeof CHOICE_INPUT, Mainboard> = {
  effect: "read",
  input: CHOICE_INPUT,
  run: (choice, host) => survey(host, choice),
  render: renderBoard,
  next: nextAfter,
  exitCode: exitCodeOf,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    mainboard: typeof command;
  }
}
