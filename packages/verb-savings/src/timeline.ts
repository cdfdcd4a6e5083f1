// A session as its model saw it. Each sub-agent has a context of its own, so each gets a thread.
import type { Activity, Usage } from "@bundlebox/core";
import { type Prices, promptTokens, totalTokens } from "@bundlebox/lib-usage";
import { type Amount, NOTHING, sum } from "./amounts.ts";

type Of<Type> = Activity & { type: Type };

/** One model call and the tool calls that it made. */
export interface Turn {
  time: number;
  whole: Amount;
  /** What one more token in its prompt would have cost: when new, and when seen before. */
  fresh: Amount;
  kept: Amount;
  /** Counts the compactions before it. */
  era: number;
  calls: Call[];
}

export interface Call extends Of<"tool-call"> {
  result?: Of<"tool-result">;
}

export type Thread = Turn[];

/** The main thread has the key "". */
export function threadsOf(activity: readonly Activity[], prices: Pick<Prices, "cost">): Map<string, Thread> {
  const threads = new Map<string, Thread>([["", []]]);
  const eras = new Map<string, number>();
  const calls = new Map<string, Call>();
  for (const item of activity) {
    const { actor = "" } = item;
    const thread = threads.get(actor) ?? [];
    threads.set(actor, thread);
    const era = eras.get(actor) ?? 0;
    if (item.type === "compaction") eras.set(actor, era + 1);
    else if (item.type === "reply") thread.push(turnOf(item, era, prices));
    else if (item.type === "tool-call") {
      const call = { ...item };
      calls.set(`${actor} ${item.id}`, call);
      thread.at(-1)?.calls.push(call);
    } else if (item.type === "tool-result") {
      const call = calls.get(`${actor} ${item.id}`);
      if (call) call.result = item;
    }
  }
  return threads;
}

function turnOf({ time, model, used }: Of<"reply">, era: number, prices: Pick<Prices, "cost">): Turn {
  const prompt = promptTokens(used);
  const priced = (part: Usage): Amount => ({
    tokens: totalTokens(part),
    usd: prices.cost({ model, time, prompt, used: part })?.usd ?? null,
  });
  const one = (kind: keyof Usage): Amount =>
    priced({ input: 0, cacheRead: 0, cacheWrite: 0, output: 0, [kind]: 1 });
  const fresh = one(used.cacheWrite > 0 ? "cacheWrite" : "input");
  return {
    time,
    whole: priced(used),
    fresh,
    kept: used.cacheRead > 0 ? one("cacheRead") : fresh,
    era,
    calls: [],
  };
}

/** For each turn, the cost of one token that is new in it and then sent again until the next compaction. */
export function carriedCosts(thread: Thread): Amount[] {
  const costs: Amount[] = [];
  let later = NOTHING;
  for (const [at, turn] of [...thread.entries()].toReversed()) {
    if (thread[at + 1]?.era !== turn.era) later = NOTHING;
    costs[at] = sum([turn.fresh, later]);
    later = sum([turn.kept, later]);
  }
  return costs;
}

/** The cost of one token that opens every call, as a system prompt's does. */
export function standingCost(thread: Thread): Amount {
  return sum(thread.map((turn, at) => (at === 0 ? turn.fresh : turn.kept)));
}
