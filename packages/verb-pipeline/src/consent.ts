import { createHash } from "node:crypto";
import { type ConsentItem, type Host, isUserError, type Tap } from "@bundlebox/core";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { readGears } from "./gears.ts";
import { type GearPlan, planGear } from "./plan.ts";

/** Gears come with a clone or a pull, so a stage of theirs that does more than read waits for the user's word. */
export function consentItems(host: Host, { stages }: GearPlan): ConsentItem[] {
  return stages.flatMap(({ isBuiltIn, effect, gear, verb, args, when, line }) => {
    if (isBuiltIn || effect === "read" || effect === "spend") return [];
    const digest = createHash("sha256")
      .update(JSON.stringify(["gear", gear, verb, args, when]))
      .digest("hex");
    const detail = maskSecrets(line);
    return {
      kind: "command" as const,
      name: `gear ${gear}`,
      detail,
      digest,
      granted: host.consent.has(digest),
    };
  });
}

export default (async (_request, host) => {
  const items = new Map<string, ConsentItem>();
  try {
    const gears = await readGears(host);
    for (const { name } of [...gears.values()].filter(({ isBuiltIn }) => !isBuiltIn))
      for (const item of consentItems(host, await planGear(host, gears, name))) items.set(item.digest, item);
  } catch (error) {
    if (!isUserError(error)) throw error;
    host.notify({ type: "warning", text: error.message });
  }
  return [...items.values()];
}) satisfies Tap<"consent">;
