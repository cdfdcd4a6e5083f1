import fs from "node:fs";
import type { AgentTap } from "@bundlebox/core";
import { findPlaces } from "@bundlebox/core/internal";
import { instructionsFor } from "./instructions.ts";
import { heardFile, readRecord } from "./record.ts";

/** Notes that the agent runs its hooks, and gives it the instructions if no file could. */
export default ((_event, { agent, bin, root, env }) => {
  const { home } = findPlaces(root, env);
  let isToldHere = false;
  for (const place of [undefined, root]) {
    const record = readRecord(home, place);
    if (!record?.agents.includes(agent)) continue;
    fs.writeFileSync(heardFile(home, place, agent), "");
    isToldHere ||= record.toldByHook.includes(agent);
  }
  return isToldHere ? { type: "context", text: instructionsFor(bin) } : undefined;
}) satisfies AgentTap;
