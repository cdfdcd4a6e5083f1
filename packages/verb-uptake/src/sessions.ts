import type { Command } from "@bundlebox/core";
import { table } from "@bundlebox/lib-text";
import { dayOf } from "@bundlebox/lib-usage";
import { PARTS } from "./observe.ts";
import { input, type Survey, survey } from "./survey.ts";

const ID_LENGTH = 18;

const command: Command<typeof input, Pick<Survey, "sessions">> = {
  effect: "read",
  input,
  run: async (given, host) => ({ sessions: (await survey(host, given)).sessions }),

  render({ sessions }, view) {
    if (sessions.length === 0) return "No wired session could be read.";
    const rows = sessions.map(({ id, agent, ended, parts }) => [
      id.slice(0, ID_LENGTH),
      agent,
      dayOf(Date.parse(ended)),
      ...PARTS.map((part) => (parts[part].chances > 0 ? `${parts[part].taken}/${parts[part].chances}` : "-")),
    ]);
    const headings = ["Session", "Agent", "Day", ...PARTS].map((heading) => view.dim(heading));
    return `${table([headings, ...rows])}\nEach cell is chances taken, of those seen; a dash is no chance.`;
  },
  next: ({ sessions: [first] }) => (first ? `session ${first.id}` : "uptake"),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "uptake sessions": typeof command;
  }
}
