import path from "node:path";
import type { Host } from "@bundlebox/core";
import type { Tape } from "@bundlebox/lib-turn";
import { openStore } from "@bundlebox/lib-turn/internal";
import { fileNameOf, jsonLines, writeLines } from "./jsonl.ts";

/** Returns the archive's path. */
export async function resetTape(host: Host, tape: Tape): Promise<string> {
  const [last] = await tape.read({ newestFirst: true, limit: 1 });
  const file = path.join(host.stateFolder("archive"), `${fileNameOf(tape.name)}-${last?.id ?? 0}.jsonl`);
  await writeLines(file, jsonLines(await openStore(host), [tape.name]));
  await tape.handoff({ name: "reset" });
  return file;
}

export function describeReset(archive: string): string {
  return `The view is empty again. The tape so far is archived in ${archive}, and can still be searched.`;
}
