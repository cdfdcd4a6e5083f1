import type { Command, Diagnosis } from "@bundlebox/core";
import { table } from "@bundlebox/lib-text";
import { diagnose } from "./diagnose.ts";

const command: Command<{}, { ok: boolean; checks: Diagnosis[] }> = {
  effect: "read",

  async run(_input, host) {
    const checks = [...(await diagnose(host)), ...(await host.hooks.collect("doctor", {}))];
    return { ok: checks.every(({ state }) => state !== "problem"), checks };
  },

  render({ checks }, view) {
    const paint = { ok: view.good, warning: view.warn, problem: view.bad };
    return table(
      checks.map(({ name, state, detail, fix }) => [
        paint[state](state),
        name,
        fix ? `${detail}\n${fix}` : detail,
      ]),
    );
  },
  exitCode: ({ ok }) => (ok ? 0 : 1),
  next: ({ ok }) => (ok ? 'work "<task>"' : undefined),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    doctor: typeof command;
  }
}
