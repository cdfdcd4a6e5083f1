import type { Command, ConsentItem } from "@bundlebox/core";
import { consentItems } from "./consent.ts";
import { readGears } from "./gears.ts";
import { type GearPlan, planGear } from "./plan.ts";
import { renderPlan } from "./render.ts";

const input = {
  gear: { type: "string", positional: true, required: true, summary: "A gear of `pipeline list`" },
} as const;

/** `consents` is what it needs in order to run unattended. */
const command: Command<typeof input, GearPlan & { consents: ConsentItem[] }> = {
  effect: "read",
  input,

  async run({ gear }, host) {
    const plan = await planGear(host, await readGears(host), gear);
    return { ...plan, consents: consentItems(host, plan) };
  },
  render: renderPlan,
  next: ({ gear, effect }) => `pipeline run ${gear}${effect === "read" ? "" : " --apply"}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "pipeline show": typeof command;
  }
}
