import type { Command, Finding, Frame } from "@bundlebox/core";
import { table } from "@bundlebox/lib-text";
import { chosenEvals, FOLDER, NAMES_INPUT } from "./eval-file.ts";
import { DETECTOR, syncFindings } from "./findings.ts";
import { judge, type Judged } from "./judge.ts";
import type { Rows } from "./source.ts";

const input = { names: NAMES_INPUT } as const;

const command: Command<typeof input, { evals: Judged[]; findings: Finding[] }> = {
  effect: "read",
  input,

  async run({ names }, host) {
    const read = new Map<string, Rows>();
    const rowsOf = async (frame: Frame, source: string): Promise<Rows> => {
      // An eval that counted its own finding could never hold again.
      const rows =
        read.get(source) ?? [...(await frame.rows(host))].filter(({ detector }) => detector !== DETECTOR);
      read.set(source, rows);
      return rows;
    };
    const evals: Judged[] = [];
    for (const name of chosenEvals(host, names)) evals.push(await judge(host, name, rowsOf));
    return { evals, findings: syncFindings(host, evals) };
  },

  render({ evals }, view) {
    const paint = { held: view.good, red: view.bad, skipped: view.dim, error: view.bad };
    const rows = evals.map(({ id, state, summary, why }) => [
      paint[state](state),
      id,
      why ? `${summary}\n${why}` : summary,
    ]);
    return table(rows) || `There are no evals. Each is a JSON file in ${FOLDER}.`;
  },
  exitCode: ({ evals }) =>
    evals.some(({ state }) => state === "error") ? 2 : evals.some(({ state }) => state === "red") ? 1 : 0,
  next: ({ findings: [first] }) => (first ? `explain ${first.id}` : "frames sources"),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "frames eval": typeof command;
  }
}
