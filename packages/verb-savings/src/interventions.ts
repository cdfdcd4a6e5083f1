// What came of each refusal by a guard and each cut by the sieve.
import path from "node:path";
import type { EntryTypes } from "@bundlebox/core";
import { type Amount, NOTHING, type Range, sum, times } from "./amounts.ts";
import { type Call, carriedCosts, type Thread } from "./timeline.ts";

export type Answer = EntryTypes["agent.answered"];

export const CHARACTERS_PER_TOKEN = 4;
/** Agents cut a command's output about here themselves, and a file's at 25,000 tokens. */
const HOST_LIMITS = { output: 30_000, read: 100_000 };
/** An agent that goes back for something does so at once. */
const TURNS_TO_GO_BACK = 2;
const SPILL_FOLDER = /\.bundlebox[\\/]+var[\\/]+sieve/;

interface Place {
  call: Call;
  at: number;
  thread: Thread;
  carried: Amount[];
}

/** Takes answers to tool calls, oldest first. */
export function weighInterventions(answers: readonly Answer[], threads: Iterable<Thread>): Range[] {
  const places = [...threads]
    .flatMap((thread) => {
      const carried = carriedCosts(thread);
      return thread.flatMap(({ calls }, at) => calls.map((call) => ({ call, at, thread, carried })));
    })
    .toSorted((a, b) => (a.call.result?.time ?? 0) - (b.call.result?.time ?? 0));
  // A turn or a call that several interventions could have caused is charged once at each end.
  const charged = { low: new Set<object>(), high: new Set<object>() };

  return answers.map((answer) => {
    const place = takePlace(places, answer);
    if (!place) return { low: NOTHING, high: NOTHING };
    const { call, at, carried } = place;
    const limit = HOST_LIMITS[call.call.kind === "read" ? "read" : "output"];
    const withheld = Math.min(answer.replaced ?? 0, limit) - answer.characters;
    const gross = times(carried[at + 1] ?? NOTHING, withheld / CHARACTERS_PER_TOKEN);
    const [mayGoBack, goesBack] =
      answer.reply === "replace" ? [rerunsOrOpensSpill, opensSpill] : [looks, repeats];
    const net = (test: Test, done: Set<object>): Amount =>
      sum([gross, times(recovery(place, test, done), -1)]);
    return { low: net(mayGoBack, charged.low), high: net(goesBack, charged.high) };
  });
}

/** A hook answers just before the agent logs the result. Among parallel calls, ours is the one that names us. */
function takePlace(places: Place[], { at }: Answer): Place | undefined {
  const time = Date.parse(at);
  const isLater = ({ call }: Place): boolean => (call.result?.time ?? 0) >= time;
  const first = places.find(isLater);
  const named = places.find(
    (place) =>
      isLater(place) &&
      place.thread === first?.thread &&
      place.at === first.at &&
      place.call.result?.text.includes("bundlebox"),
  );
  const found = named ?? first;
  if (found) places.splice(places.indexOf(found), 1);
  return found;
}

type Test = (later: Call, answered: Call) => boolean;

/** The turns that went back for what was withheld, and what they brought into the context. */
function recovery({ call: answered, at, thread, carried }: Place, test: Test, charged: Set<object>): Amount {
  const once = (item: object, amount: Amount): Amount => {
    if (charged.has(item)) return NOTHING;
    charged.add(item);
    return amount;
  };
  return sum(
    thread.flatMap((turn, index) => {
      if (index <= at) return [];
      const isSoon = index <= at + TURNS_TO_GO_BACK;
      const calls = turn.calls.filter(
        (call) => (isSoon || opensSpill(call, answered)) && test(call, answered),
      );
      const brought = calls.map((call) =>
        once(
          call,
          times(carried[index + 1] ?? NOTHING, (call.result?.text.length ?? 0) / CHARACTERS_PER_TOKEN),
        ),
      );
      return calls.length > 0 ? [once(turn, turn.whole), ...brought] : [];
    }),
  );
}

const looks: Test = ({ call }) => call.kind === "read" || call.kind === "search" || call.kind === "shell";

const repeats: Test = (later, answered) => {
  const subject = subjectOf(answered);
  return looks(later, answered) && subject !== "" && textOf(later).includes(subject);
};

const opensSpill: Test = (later) => SPILL_FOLDER.test(textOf(later));

const rerunsOrOpensSpill: Test = (later, answered) => opensSpill(later, answered) || repeats(later, answered);

function textOf({ call }: Call): string {
  if (call.kind === "search") return [call.pattern, ...call.paths].join(" ");
  return call.kind === "read" ? call.path : call.kind === "shell" ? call.command : "";
}

/** A file's name, a pattern, or in a command, its longest word or quoted phrase. */
function subjectOf({ call }: Call): string {
  if (call.kind === "read") return path.basename(call.path);
  if (call.kind === "search") return call.pattern;
  const words = call.kind === "shell" ? (call.command.match(/"[^"]*"|'[^']*'|\S+/g) ?? []) : [];
  const [longest = ""] = words
    .filter((word) => !word.startsWith("-"))
    .toSorted((a, b) => b.length - a.length);
  return path.basename(longest.replaceAll(/^["']|["']$/g, ""));
}
