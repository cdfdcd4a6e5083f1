import type { Command } from "@bundlebox/core";
import { indent, table } from "@bundlebox/lib-text";
import { AREA_INPUT, quoted } from "./area.ts";
import { describeSignal, type Level, type Signal } from "./signals.ts";
import { type Chosen, openSubject } from "./subject.ts";

interface Result {
  area: string;
  level: Level;
  hasCharter: boolean;
  signals: Signal[];
  standards: Chosen[];
}

const command: Command<typeof AREA_INPUT, Result> = {
  effect: "read",
  input: AREA_INPUT,

  async run(input, host) {
    const { area, level, charter, signals, standards } = await openSubject(host, input.area);
    return { area: area.name, level, hasCharter: charter !== undefined, signals, standards };
  },

  render({ area, level, signals, standards }, view) {
    const rows = standards.map(({ id, claim, because, detectors, needsReview, waived }) => {
      const proof = waived
        ? `waived: ${waived}`
        : `by ${[...detectors, ...(needsReview ? ["review"] : [])].join(", ")}`;
      return [id, because.join(" "), `${claim} ${view.dim(`(${proof})`)}`];
    });
    const seen = signals.map((signal) => [signal.name, describeSignal(signal)]);
    return [
      `${view.bold(area)}, level ${level}`,
      seen.length > 0 ? `Signals\n${indent(table(seen))}` : "Signals: none",
      `Standards\n${indent(table(rows))}`,
    ].join("\n\n");
  },
  next: ({ area, hasCharter }) => `auditor ${hasCharter ? "gate" : "charter"} ${quoted(area)}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "auditor standards": typeof command;
  }
}
