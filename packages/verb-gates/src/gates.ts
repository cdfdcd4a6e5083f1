import type { Check, Command, Step } from "@bundlebox/core";
import { openTree } from "@bundlebox/lib-git";
import { describeStep, inferProject } from "@bundlebox/lib-project";
import { table } from "@bundlebox/lib-text";

const input = {
  list: { type: "boolean", summary: "List them, which is also the default" },
} as const;

const command: Command<typeof input, { install: Step[]; gates: Check[] }> = {
  effect: "read",
  input,

  async run(_input, host) {
    const { install, checks } = await inferProject(await openTree(host), host);
    return { install, gates: checks };
  },

  render({ install, gates }, view) {
    const rows = [...install.map((step) => ({ ...step, role: "install" })), ...gates].map((step) => [
      view.dim(step.role),
      describeStep(step),
    ]);
    const advice =
      'No test command was found. Set one in .bundlebox/config.json: { "kernel": { "gates": { ".": { "test": "..." } } } }';
    return [table(rows), !gates.some(({ role }) => role === "test") && advice].filter(Boolean).join("\n");
  },
  next: ({ gates }) => (gates.length > 0 ? "gates run" : "init"),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    gates: typeof command;
  }
}
