import type { Command } from "@bundlebox/core";
import { type Artefact, listArtefacts, renderArtefacts } from "./artefacts.ts";

const command: Command<Record<never, never>, { artefacts: Artefact[] }> = {
  effect: "read",
  run: (_input, host) => ({ artefacts: listArtefacts(host) }),
  render: renderArtefacts,
  next: ({ artefacts }) => (artefacts.every(({ isPresent }) => isPresent) ? "cron status" : "env up --apply"),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    env: typeof command;
  }
}
