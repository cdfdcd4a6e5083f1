import type { Command } from "@bundlebox/core";
import { checkBase } from "@bundlebox/lib-scenarios";
import { CHOICE_INPUT, exitCodeOf, type Mainboard, nextAfter, renderBoard, survey } from "./survey.ts";

const input = {
  ...CHOICE_INPUT,
  base: { type: "string", summary: "The server's address, instead of each persona's" },
  target: {
    type: "string",
    choices: ["local", "prod"],
    default: "local",
    summary: "With BB_PROD=1, prod lets redline ask a --base off this machine",
  },
} as const;

const command: Command<typeof input, Mainboard> = {
  effect: "exec",
  input,

  run({ only, persona, base, target }, host) {
    if (base) checkBase(base);
    return survey(host, { only, persona }, { base, persona, target });
  },
  render: renderBoard,
  next: nextAfter,
  // What could not be judged must not pass in CI.
  exitCode: (board) => exitCodeOf(board) || (board.unjudged.length > 0 ? 2 : 0),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "mainboard run": typeof command;
  }
}
