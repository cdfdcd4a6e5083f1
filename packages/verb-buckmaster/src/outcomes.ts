import type { Command } from "@bundlebox/core";
import type { DetectorRecord } from "@bundlebox/lib-learning";
import { table } from "@bundlebox/lib-text";
import { learnConfidence } from "./learning.ts";

const command: Command<Record<never, never>, { detectors: DetectorRecord[] }> = {
  effect: "read",
  run: (_input, host) => learnConfidence(host),

  render({ detectors }, view) {
    if (detectors.length === 0)
      return "not enough evidence: no finding has been closed, dismissed or worked on.";
    const rows = detectors.map(({ detector, held, missed, confidence }) => [
      detector,
      String(held),
      String(missed),
      confidence
        ? Object.entries(confidence)
            .map(([precision, value]) => `${precision} ${value.toFixed(2)}`)
            .join(", ")
        : view.dim("not enough evidence"),
    ]);
    return table([["detector", "held", "missed", "confidence"].map(view.dim), ...rows]);
  },
  next: () => "compile",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "buckmaster outcomes": typeof command;
  }
}
