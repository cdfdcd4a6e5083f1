// Finds what the sieve would have cut from a past session, and whether the session shows a need for what went.
import type { Activity, Config } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import { sift, type Sifted } from "./sift.ts";
import { whySpared } from "./spared.ts";

export interface Cut {
  tool: string;
  steps: Sifted["steps"];
  /** In estimated tokens. */
  before: number;
  after: number;
  /** A later call used a name or path that the agent had been shown only in the part that goes. */
  isMissed: boolean;
}

export interface CutRules {
  settings: Config["sieve"];
  /** A path as long as a real marker's. */
  spill: string;
  canReplace(tool: string, isError: boolean): boolean;
}

/** A path, or a name from code: no plain word, which the model could know unaided. */
const NAME = /[\w./-]{6,200}/g;
const CODE_LIKE = /[A-Za-z\d][_./-][A-Za-z\d]|[a-z][A-Z]/;

/** `activity` is one context's: a session's own, or one sub-agent's. */
export function cutsIn(activity: Activity[], { settings, spill, canReplace }: CutRules): Map<Activity, Cut> {
  const cuts = new Map<Activity, Cut>();
  const calls = new Map<string, Activity & { type: "tool-call" }>();
  const lastOutputs = new Map<string, string>();
  const shown = new Set<string>();
  const hidden = new Map<string, Cut>();

  for (const item of activity) {
    if (item.type === "compaction") lastOutputs.clear();
    if (item.type === "tool-call") {
      calls.set(item.id, item);
      for (const name of namesIn(JSON.stringify(item.input ?? "").replaceAll(/\\[nrt]/g, " "))) {
        const cut = hidden.get(name);
        if (cut && !shown.has(name)) cut.isMissed = true;
        shown.add(name);
      }
    }
    if (!("text" in item)) continue;
    let kept = item.text;
    const asked = item.type === "tool-result" && calls.get(item.id);
    if (
      asked &&
      isSievable(item.text) &&
      canReplace(asked.tool, item.isError) &&
      !whySpared(asked.tool, asked.call, settings.tools)
    ) {
      const { tool } = asked;
      const sifted = sift({
        output: item.text,
        settings,
        isRepeat: lastOutputs.get(tool) === item.text,
        spill: () => spill,
      });
      lastOutputs.set(tool, item.text);
      if (sifted) {
        kept = sifted.text;
        const cut = {
          tool,
          steps: sifted.steps,
          before: estimateTokens(item.text),
          after: estimateTokens(kept),
          isMissed: false,
        };
        cuts.set(item, cut);
        if (isLossy(cut)) for (const name of namesIn(item.text)) hidden.set(name, cut);
      }
    }
    for (const name of namesIn(kept)) shown.add(name);
  }
  return cuts;
}

/** A scrub takes nothing that an agent could go back for. */
export function isLossy({ steps }: Cut): boolean {
  return steps.some((step) => step !== "scrub");
}

function isSievable(text: string): boolean {
  return !text.includes("[bundlebox sieve: ");
}

/** A path counts by its last part, since a tool may print it one way and take it another. */
function namesIn(text: string): string[] {
  return (text.match(NAME) ?? []).flatMap((word) => {
    const name = word.slice(word.lastIndexOf("/") + 1).replace(/\.+$/, "");
    return CODE_LIKE.test(name) ? name : [];
  });
}
