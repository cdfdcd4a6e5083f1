import type { Command } from "@bundlebox/core";
import { checkCorpus, describeProblem, type Problem } from "@bundlebox/lib-scenarios";
import { maskData } from "@bundlebox/lib-secrets";
import { count } from "@bundlebox/lib-text";
import { chosenCorpora, PERSONA_INPUT } from "./choose.ts";

const input = { persona: PERSONA_INPUT } as const;

const command: Command<typeof input, { scenarios: number; steps: number; problems: Problem[] }> = {
  effect: "read",
  input,

  async run({ persona }, host) {
    const corpora = await chosenCorpora(host, persona);
    const scenarios = corpora.flatMap((corpus) => corpus.scenarios);
    return {
      scenarios: scenarios.length,
      steps: scenarios.flatMap(({ steps }) => steps).length,
      problems: maskData(corpora.flatMap(checkCorpus)),
    };
  },

  render: ({ scenarios, steps, problems }, view) =>
    problems.length > 0
      ? [...problems.map(describeProblem), view.bad(`${count(problems.length, "problem")}.`)].join("\n")
      : view.good(`${count(scenarios, "scenario")} with ${count(steps, "step")}, and no problems.`),
  exitCode: ({ problems }) => (problems.length > 0 ? 1 : 0),
  next: ({ problems, scenarios }) => (problems.length === 0 && scenarios > 0 ? "cookbook run" : undefined),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "cookbook check": typeof command;
  }
}
