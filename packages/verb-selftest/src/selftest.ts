import { type Command, messageOf } from "@bundlebox/core";
import { table } from "@bundlebox/lib-text";
import { openScratch } from "./scratch.ts";
import { TRIALS } from "./trials.ts";

interface Tried {
  name: string;
  state: "passed" | "failed" | "skipped";
  detail: string;
}

const command: Command<Record<never, never>, { trials: Tried[] }> = {
  effect: "exec",

  async run(_input, host) {
    const scratch = await openScratch(host);
    const trials: Tried[] = [];
    try {
      for (const { name, lacks, run } of TRIALS) {
        const lacking = lacks(host);
        try {
          trials.push(
            lacking
              ? { name, state: "skipped", detail: lacking }
              : { name, state: "passed", detail: await run(scratch) },
          );
        } catch (error) {
          host.signal.throwIfAborted();
          trials.push({ name, state: "failed", detail: messageOf(error) });
        }
      }
    } finally {
      scratch.remove();
    }
    return { trials };
  },

  render: ({ trials }, view) =>
    table(
      trials.map(({ name, state, detail }) => [
        { passed: view.good, failed: view.bad, skipped: view.dim }[state](state),
        name,
        detail,
      ]),
    ),
  exitCode: ({ trials }) => (trials.some(({ state }) => state === "failed") ? 1 : 0),
  next: () => "doctor",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    selftest: typeof command;
  }
}
