// A token that is cut is saved on every later call in its context, mostly at the cache's low rate.
import type { Activity, Usage } from "@bundlebox/core";
import { type Prices, promptTokens, totalTokens } from "@bundlebox/lib-usage";
import { type Cut, isLossy } from "./cuts.ts";

export interface Gain {
  tokens: number;
  /** Null if a model has no price. */
  usd: number | null;
}

export type Case = "never" | "whenMissed" | "always";

/** For which cuts the agent fetches the whole output after all. */
export const GOES_BACK: Record<Case, (cut: Cut) => boolean> = {
  never: () => false,
  whenMissed: ({ isMissed }) => isMissed,
  always: () => true,
};

/** What the model writes to ask for the whole output. */
const ASKING_TOKENS = 100;
const NOTHING: Usage = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };

/** Going back takes one more call, and leaves both the cut output and the whole in the context. */
export function addGain(
  gain: Gain,
  activity: Activity[],
  cuts: Map<Activity, Cut>,
  goesBack: (cut: Cut) => boolean,
  prices: Prices,
): void {
  let [fresh, carried, extraCalls] = [0, 0, 0];
  for (const item of activity) {
    if (item.type === "compaction") [fresh, carried, extraCalls] = [0, 0, 0];
    const cut = cuts.get(item);
    if (cut && isLossy(cut) && goesBack(cut)) {
      fresh -= cut.after + ASKING_TOKENS;
      extraCalls++;
    } else if (cut) fresh += cut.before - cut.after;
    if (item.type !== "reply" || !(fresh || carried || extraCalls)) continue;

    const { model, time, used } = item;
    const prompt = promptTokens(used);
    const saved = { ...NOTHING, output: -extraCalls * ASKING_TOKENS };
    // Each is priced as this very call was: a call that missed the cache paid in full for old text too.
    const asNew = used.cacheWrite > 0 ? "cacheWrite" : "input";
    const asOld = used.cacheRead > 0 ? "cacheRead" : asNew;
    saved[asNew] += fresh;
    saved[asOld] += carried - extraCalls * prompt;

    const cost = prices.cost({ model, time, prompt, used: saved });
    gain.tokens += totalTokens(saved);
    gain.usd = cost && gain.usd !== null ? gain.usd + cost.usd : null;
    [fresh, carried, extraCalls] = [0, carried + fresh, 0];
  }
}
