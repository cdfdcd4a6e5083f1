// Nobody can measure the session that did not happen. The low end takes every doubt against bundlebox,
// and the high end takes it in bundlebox's favour. Pure.
import type { Activity } from "@bundlebox/core";
import { type Prices, promptTokens } from "@bundlebox/lib-usage";
import { type Amount, NOTHING, type Range, sum, sumRanges, times } from "./amounts.ts";
import { type Answer, CHARACTERS_PER_TOKEN, weighInterventions } from "./interventions.ts";
import { carriedCosts, standingCost, type Thread, threadsOf } from "./timeline.ts";

/** What wiring adds to each call: the instructions alone, and with every skill and tool schema. */
const WIRING_TOKENS = { least: 100, most: 2500 };

export const PARTS = ["wiring", "maps", "guards", "sieve", "briefs", "lean"] as const;
export type Parts = Record<(typeof PARTS)[number], Range>;

export interface SessionFacts {
  activity: readonly Activity[];
  isWired: boolean;
  answers: readonly Answer[];
  /** For a lane's session. `start` holds the tokens of the agent's first request, where it has been probed. */
  lane?: { brief: string; start?: { default: number; lean: number } };
}

export function estimate(
  { activity, isWired, answers, lane }: SessionFacts,
  prices: Pick<Prices, "cost">,
): Parts {
  const threads = threadsOf(activity, prices);
  const main = threads.get("") ?? [];
  const carried = carriedCosts(main);
  const added = (time: number, characters: number): Amount =>
    times(
      carried[main.findIndex((turn) => turn.time >= time)] ?? NOTHING,
      -characters / CHARACTERS_PER_TOKEN,
    );

  const onTools = answers.filter(
    ({ event, reply }) => event.endsWith("-tool") && reply !== "context" && reply !== "ask",
  );
  const weighed = weighInterventions(onTools, threads.values());
  const ofReply = (reply: Answer["reply"]): Range =>
    sumRanges(weighed.filter((_, at) => onTools[at]?.reply === reply));

  const told = answers.filter(({ reply }) => reply === "context");
  const mapped = told.length > 0 ? mapsIn(activity) : [];
  const brief = lane ? [{ time: 0, text: lane.brief }] : [];
  const standing = sum([...threads.values()].map(standingCost));
  const wiring = (tokens: number): Amount => times(standing, isWired ? -tokens : 0);

  return {
    wiring: { low: wiring(WIRING_TOKENS.most), high: wiring(WIRING_TOKENS.least) },
    maps: withGain(
      sum(told.map(({ at, characters }) => added(Date.parse(at), characters))),
      spared(main, mapped),
    ),
    guards: sumRanges([ofReply("refuse"), sentBack(main, answers)]),
    sieve: ofReply("replace"),
    briefs: withGain(added(0, lane?.brief.length ?? 0), spared(main, brief)),
    lean: leanStart(activity, main, lane),
  };
}

/** Some agents store a hook's text on its own, and some inside the prompt. */
function mapsIn(activity: readonly Activity[]): { time: number; text: string }[] {
  return activity
    .filter((item) => item.type === "context" || item.type === "prompt")
    .filter(({ actor, text }) => !actor && /^bundlebox\b/m.test(text));
}

function withGain(cost: Amount, gain: Amount): Range {
  return { low: cost, high: sum([cost, gain]) };
}

/** At best, naming a file that the agent went on to edit spared it a search, and a read if it made none. */
function spared(thread: Thread, texts: readonly { time: number; text: string }[]): Amount {
  return sum(
    texts.flatMap(({ time, text }, at) => {
      const turns = thread.filter(
        (turn) => turn.time >= time && turn.time < (texts[at + 1]?.time ?? Infinity),
      );
      const calls = turns.flatMap((turn) => turn.calls.map(({ call }) => call));
      const edited = calls.flatMap((call) => (call.kind === "edit" ? call.paths : []));
      const named = [...new Set(text.match(/[^\s`"'(),:]+\.\w+/g))].filter((file) =>
        edited.some((each) => `/${each.replaceAll("\\", "/")}`.endsWith(`/${file}`)),
      );
      const isRead = (file: string): boolean =>
        calls.some(
          (call) => (call.kind === "read" || call.kind === "shell") && JSON.stringify(call).includes(file),
        );
      return named.map((file) => times(turns[0]?.whole ?? NOTHING, isRead(file) ? 1 : 2));
    }),
  );
}

/** A stop hook buys finished work and no tokens: it costs at least one turn, and at most all until the next. */
function sentBack(thread: Thread, answers: readonly Answer[]): Range {
  const stops = answers.flatMap(({ event, at }) => (event === "stop" ? Date.parse(at) : []));
  return sumRanges(
    stops.map((time) => {
      const later = thread.filter((turn) => turn.time >= time);
      const last = later.findIndex(({ calls }) => calls.length === 0);
      const cost = (turns: Thread): Amount => times(sum(turns.map(({ whole }) => whole)), -1);
      return { low: cost(last < 0 ? later : later.slice(0, last + 1)), high: cost(later.slice(0, 1)) };
    }),
  );
}

/** Credited only as far as the first call really was smaller than the agent's default. */
function leanStart(activity: readonly Activity[], thread: Thread, lane: SessionFacts["lane"]): Range {
  const first = activity.find((item) => item.type === "reply" && !item.actor);
  if (!lane?.start || first?.type !== "reply") return { low: NOTHING, high: NOTHING };
  const beforeBrief = promptTokens(first.used) - lane.brief.length / CHARACTERS_PER_TOKEN;
  const shown = lane.start.default - beforeBrief;
  const probed = Math.max(0, lane.start.default - lane.start.lean);
  const each = standingCost(thread);
  return {
    low: times(each, Math.max(0, Math.min(shown, probed))),
    high: times(each, shown > 0 ? probed : 0),
  };
}
