import type { Command, View } from "@bundlebox/core";
import { count, number, table } from "@bundlebox/lib-text";
import { type Part, PARTS, type Tally } from "./observe.ts";
import { type AgentSurvey, input, survey } from "./survey.ts";

interface PartUptake extends Tally {
  part: Part | "instructions" | "skills";
  state: "measured" | "no-chance" | "unobservable";
  /** Null unless measured. */
  share: number | null;
}

interface Uptake {
  agents: AgentSurvey[];
  parts: PartUptake[];
}

const CHANCES: Record<Part, string> = {
  map: "maps followed",
  guards: "refusals accepted",
  sieve: "cuts accepted",
  pinpoint: "sessions that looked for code",
  lookups: "sessions that searched",
  mcp: "sessions that used a tool",
  cli: "sessions that used a shell",
};

const command: Command<typeof input, Uptake> = {
  effect: "read",
  input,

  async run(given, host) {
    const { agents, sessions, total } = await survey(host, given);
    const observed = PARTS.map((part): PartUptake => {
      const { chances, taken } = total[part];
      const state = chances > 0 ? "measured" : sessions.length > 0 ? "no-chance" : "unobservable";
      return { part, state, ...total[part], share: chances > 0 ? taken / chances : null };
    });
    // No transcript shows whether a model heeded text, or should have asked for a skill.
    const unseen = (["instructions", "skills"] as const).map((part): PartUptake => ({
      part,
      state: "unobservable",
      chances: 0,
      taken: 0,
      instead: {},
      share: null,
    }));
    return { agents, parts: [...observed, ...unseen] };
  },

  render({ agents, parts }, view) {
    if (agents.length === 0) return "No agent is wired here, and none has worked here in that time.";
    const who = table(agents.map((each) => [view.bold(each.agent), standingOf(each)]));
    if (!agents.some(({ sessions }) => sessions?.observed))
      return `${who}\n\nUptake is unknown: no wired session could be read.`;
    const headings = ["Part", "Uptake", "Of", "Instead"].map((heading) => view.dim(heading));
    return `${who}\n\n${table([headings, ...parts.map((part) => rowOf(part, view))])}`;
  },
  next: ({ agents }) =>
    agents.some(({ sessions }) => sessions?.observed)
      ? "uptake sessions"
      : agents.some(({ isWired }) => isWired)
        ? "doctor"
        : "wire",
};

function standingOf({ isWired, sessions }: AgentSurvey): string {
  if (!sessions) return "wired; unobservable, since its transcripts cannot be read";
  const { observed, unwired, unobservable } = sessions;
  return [
    ...(isWired === null ? [] : [isWired ? "wired" : "not wired"]),
    `${count(observed, "session")} read`,
    ...(unwired > 0 ? [`${number(unwired)} left out, with no sign of wiring`] : []),
    ...(unobservable > 0 ? [`${number(unobservable)} unobservable, with no transcript to read`] : []),
  ].join("; ");
}

function rowOf({ part, state, share, chances, taken, instead }: PartUptake, view: View): string[] {
  if (share === null) return [part, view.dim(state.replace("-", " ")), "", ""];
  const done = Object.entries(instead).map(([what, amount]) => `${what}: ${number(amount)}`);
  // Rounding must not turn some into none, or most into all.
  const percent = share % 1 === 0 ? share * 100 : Math.min(99, Math.max(1, Math.round(share * 100)));
  return [
    part,
    `${percent}%`,
    `${number(taken)} of ${number(chances)} ${CHANCES[part as Part]}`,
    done.join(", "),
  ];
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "uptake report": typeof command;
  }
}
