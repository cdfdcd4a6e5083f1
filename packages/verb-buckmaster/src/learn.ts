import type { Command } from "@bundlebox/core";
import type { Habits } from "@bundlebox/expert-bridge";
import { SINCE_INPUT } from "@bundlebox/lib-activity";
import { type DetectorRecord, EXPERT_STREAM } from "@bundlebox/lib-learning";
import { count, table } from "@bundlebox/lib-text";
import { learnConfidence, learnGraph, learnHabits, learnMemory, learnModel } from "./learning.ts";
import { renderHabits } from "./render.ts";

interface Learnt extends Habits {
  detectors: DetectorRecord[];
  lessons: number;
  model: { steers: boolean; why: string };
}

const command: Command<typeof SINCE_INPUT, Learnt> = {
  effect: "read",
  input: SINCE_INPUT,

  async run({ since }, host) {
    const seen = await learnHabits(host, since);
    const { detectors } = await learnConfidence(host);
    const { claims } = await learnMemory(host, seen);
    const { steers, why } = await learnModel(host);
    await learnGraph(host);
    host.ledger.append(EXPERT_STREAM, "expert.learned", {});
    return { ...seen.habits, detectors, lessons: claims.length, model: { steers, why } };
  },

  render(learnt, view) {
    const rated = learnt.detectors.filter(({ confidence }) => confidence).length;
    const rows = [
      ["triage", rated > 0 ? `follows the record of ${count(rated, "detector")}` : "not enough evidence"],
      ["memory", count(learnt.lessons, "lesson")],
      ["model", learnt.model.why],
    ];
    return `${renderHabits(learnt, view)}\n\n${table(rows.map(([label = "", text = ""]) => [view.dim(label), text]))}`;
  },
  next: ({ recommendations }) => (recommendations.length > 0 ? "buckmaster recommend" : "lathe"),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "buckmaster learn": typeof command;
  }
}
