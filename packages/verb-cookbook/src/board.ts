import type { Command } from "@bundlebox/core";
import { type BoardStatus, readBoards } from "@bundlebox/lib-scenarios";
import { listSome } from "@bundlebox/lib-text";
import { chosenCorpora, PERSONA_INPUT } from "./choose.ts";
import { renderBoard } from "./describe.ts";

const input = { persona: PERSONA_INPUT } as const;

const command: Command<typeof input, { boards: BoardStatus[] }> = {
  effect: "read",
  input,

  async run({ persona }, host) {
    if (persona !== undefined) await chosenCorpora(host, persona);
    return {
      boards: (await readBoards(host)).filter((status) => (persona ?? status.persona) === status.persona),
    };
  },

  render: ({ boards }, view) =>
    boards
      .map(({ persona, board, stale }) => {
        if (!board) return `${view.bold(persona)} has not been run.`;
        const changed = stale.length > 0 ? view.warn(` New or changed since: ${listSome(stale)}.`) : "";
        return `${renderBoard(board, view)}\n${view.dim(`Last run at ${board.ranAt}.`)}${changed}`;
      })
      .join("\n\n") || "There are no scenarios.",
  next({ boards }) {
    if (boards.length === 0) return "cookbook init";
    if (boards.some(({ board, stale }) => !board || stale.length > 0)) return "cookbook run";
    return boards.some(({ board }) => board?.failed) ? "findings --detector cookbook" : undefined;
  },
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "cookbook board": typeof command;
  }
}
