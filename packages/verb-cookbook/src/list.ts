import type { Command, Severity } from "@bundlebox/core";
import { count, indent, table } from "@bundlebox/lib-text";
import { chosenCorpora, PERSONA_INPUT } from "./choose.ts";

const input = { persona: PERSONA_INPUT } as const;

interface Listed {
  id: string;
  scenarios: {
    id: string;
    surface: string;
    severity: Severity;
    title: string;
    file: string;
    steps: number;
  }[];
  /** Files that are left out of the list. */
  unreadable: string[];
}

const command: Command<typeof input, { personas: Listed[] }> = {
  effect: "read",
  input,

  run: async ({ persona }, host) => ({
    personas: (await chosenCorpora(host, persona)).map((corpus) => ({
      id: corpus.id,
      scenarios: corpus.scenarios.map(({ id, surface, severity, title = "", file, steps }) => ({
        id,
        surface,
        severity,
        title,
        file,
        steps: steps.length,
      })),
      unreadable: [...new Set(corpus.problems.map(({ file }) => file))],
    })),
  }),

  render: ({ personas }, view) =>
    personas
      .map(({ id, scenarios, unreadable }) => {
        const rows = scenarios.map((each) => [
          each.surface,
          each.id,
          view.dim(count(each.steps, "step")),
          each.title,
        ]);
        const lines = [table(rows), ...unreadable.map((file) => view.warn(`${file} cannot be read`))];
        return `${view.bold(id)}: ${count(scenarios.length, "scenario")}\n${indent(lines.join("\n"))}`.trimEnd();
      })
      .join("\n\n"),
  next: ({ personas }) =>
    personas.some(({ unreadable }) => unreadable.length > 0) ? "cookbook check" : "cookbook run",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "cookbook list": typeof command;
  }
}
