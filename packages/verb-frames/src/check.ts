import type { Command } from "@bundlebox/core";
import { table } from "@bundlebox/lib-text";
import { chosenEvals, FOLDER, NAMES_INPUT } from "./eval-file.ts";
import { judge } from "./judge.ts";

const input = { names: NAMES_INPUT } as const;

interface Checked {
  id: string;
  file: string;
  problem: string | null;
}

const command: Command<typeof input, { evals: Checked[] }> = {
  effect: "read",
  input,

  async run({ names }, host) {
    const evals: Checked[] = [];
    for (const name of chosenEvals(host, names)) {
      const { id, file, state, summary } = await judge(host, name, async () => []);
      evals.push({ id, file, problem: state === "error" ? summary : null });
    }
    return { evals };
  },

  render: ({ evals }, view) =>
    table(
      evals.map(({ id, problem }) => [problem ? view.bad("faulty") : view.good("sound"), id, problem ?? ""]),
    ) || `There are no evals. Each is a JSON file in ${FOLDER}.`,
  exitCode: ({ evals }) => (evals.some(({ problem }) => problem) ? 2 : 0),
  next: ({ evals }) =>
    evals.length > 0 && !evals.some(({ problem }) => problem) ? "frames eval" : undefined,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "frames check": typeof command;
  }
}
