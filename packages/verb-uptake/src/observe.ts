// Turns one session's activity into chances to use each part of bundlebox, and what came of each.
import path from "node:path";
import type { Activity } from "@bundlebox/core";
import { type Call, type Deed, deedsOf, type Offer } from "@bundlebox/lib-activity";

export const PARTS = ["map", "guards", "sieve", "pinpoint", "lookups", "mcp", "cli"] as const;
export type Part = (typeof PARTS)[number];

export interface Tally {
  chances: number;
  taken: number;
  /** What was done in the chances that were not taken, and how often. */
  instead: Record<string, number>;
}

export type Tallies = Record<Part, Tally>;

/** One who opens fewer files had no need to be shown where to look. */
const MANY_FILES = 5;
/** A repeat after more calls than this is a new need. */
const CALLS_TO_INSIST = 3;
const MAP = /bundlebox map:.*((?:\n- .+)+)/;
const REFUSAL = /^.{0,200}bundlebox(?::| answered this search).{0,600}repeat/s;
const SPILL = /\[bundlebox sieve: .*? The whole is in (.+)\]/;
const LOOKUP = /^(?:arc|snapgen)\b/;

export function noTallies(): Tallies {
  return Object.fromEntries(PARTS.map((part) => [part, { chances: 0, taken: 0, instead: {} }])) as Tallies;
}

/** Adds the session to each of `all`. */
export function observe(activity: Activity[], offer: Offer, all: Tallies[]): void {
  const note: Note = (part, instead, amount = 1) => {
    for (const { [part]: tally } of all) {
      tally.chances++;
      if (instead) tally.instead[instead] = (tally.instead[instead] ?? 0) + amount;
      else tally.taken++;
    }
  };
  const calls = activity.filter((item) => item.type === "tool-call");
  const deeds = new Map(calls.map((call) => [call, deedsOf(call, offer)]));
  observeTools(calls, [...deeds.values()].flat(), note);
  observeMaps(activity, deeds, note);
  observeAnswers(activity, calls, note);
}

/** A chance, which was taken unless something was done `instead`. */
type Note = (part: Part, instead?: string | false, amount?: number) => void;

function observeTools(calls: Call[], deeds: Deed[], note: Note): void {
  const ran = deeds.filter((deed) => "command" in deed);
  const opened = new Set(deeds.flatMap((deed) => (deed.type === "open" ? deed.file : [])));
  const searches = deeds.filter(({ type }) => type === "search").length;
  const commands = calls.filter(({ call }) => call.kind === "shell").length;

  const hasPinpointed = ran.some(({ command }) => /^pinpoint\b/.test(command));
  if (hasPinpointed || opened.size >= MANY_FILES)
    note("pinpoint", !hasPinpointed && "files opened", opened.size);
  const hasLookedUp =
    ran.some(({ command }) => LOOKUP.test(command)) ||
    [...opened].some((file) => /\.bundlebox[/\\]out[/\\]/.test(file));
  if (hasLookedUp || searches > 0) note("lookups", !hasLookedUp && "searches", searches);
  if (calls.length > 0)
    note("mcp", !ran.some(({ type }) => type === "mcp") && "calls of other tools", calls.length);
  if (commands > 0) note("cli", !ran.some(({ type }) => type === "cli") && "other commands", commands);
}

/** A map is followed when the agent's first look at the code is at a file that it names. */
function observeMaps(activity: Activity[], deeds: Map<Call, Deed[]>, note: Note): void {
  let map: { files: string[]; isAnswered: boolean } | undefined;
  for (const item of activity) {
    if (item.actor) continue;
    // Some agents store a hook's text before the prompt, and some inside it.
    if (item.type === "prompt" && map?.isAnswered) map = undefined;
    const listed = (item.type === "context" || item.type === "prompt") && MAP.exec(item.text)?.[1];
    if (listed) {
      const files = listed
        .split("\n- ")
        .slice(1)
        .map((line) => line.replace(/: \d+-\d+.*|<\/[\w-]+>$/s, ""));
      map = { files, isAnswered: false };
    }
    if (!map) continue;
    map.isAnswered ||= item.type === "reply";
    const first = item.type === "tool-call" && deeds.get(item)?.find((deed) => !("command" in deed));
    if (!first) continue;
    if ("file" in first)
      note("map", !map.files.some((file) => isSameFile(file, first.file)) && "began at another file");
    else note("map", "began with a search");
    map = undefined;
  }
}

/** The agent's path may be absolute, or relative to a folder below the root. */
function isSameFile(fromRoot: string, asGiven: string): boolean {
  const given = path.posix.normalize(`/${asGiven.replaceAll("\\", "/")}`);
  return given.endsWith(`/${fromRoot}`) || `/${fromRoot}`.endsWith(given);
}

/** A refusal or a cut is accepted when the agent does not go back for what was kept from it. */
function observeAnswers(activity: Activity[], calls: Call[], note: Note): void {
  const places = new Map(calls.map(({ id, actor }, at) => [`${actor} ${id}`, at]));
  for (const item of activity) {
    if (item.type !== "tool-result") continue;
    const [isRefusal, spill] = [item.isError && REFUSAL.test(item.text), SPILL.exec(item.text)?.[1]];
    const at = places.get(`${item.actor} ${item.id}`);
    if (at === undefined || !(isRefusal || spill)) continue;
    const later = calls.slice(at + 1).filter(({ actor }) => actor === item.actor);
    if (isRefusal) {
      const refused = JSON.stringify(calls[at]?.call);
      note(
        "guards",
        later.slice(0, CALLS_TO_INSIST).some(({ call }) => JSON.stringify(call) === refused) &&
          "repeated the call",
      );
    } else if (spill) {
      const name = path.win32.basename(spill);
      note(
        "sieve",
        later.some(({ input }) => JSON.stringify(input ?? "").includes(name)) && "went back for the whole",
      );
    }
  }
}
