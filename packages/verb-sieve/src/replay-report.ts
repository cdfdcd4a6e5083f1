import type { View } from "@bundlebox/core";
import { count, number, table } from "@bundlebox/lib-text";
import { dollars } from "@bundlebox/lib-usage";
import type { Case, Gain } from "./gain.ts";

export interface Replayed {
  /** `unsupported` ones are of agents where no hook can replace an output. */
  sessions: { replayed: number; unsupported: number; unreadable: number };
  outputs: number;
  /** In estimated tokens, each output counted once. */
  tools: { tool: string; cuts: number; missed: number; before: number; after: number }[];
  /** Measured, over the replayed sessions. Null when there are none, as is `gain`. */
  billed: Gain | null;
  /** Estimated and net, by when the agent goes back. It may be negative. */
  gain: Record<Case, Gain> | null;
}

export function render({ sessions, outputs, tools, billed, gain }: Replayed, view: View): string {
  const leftOut = [
    ...(sessions.unsupported > 0
      ? [`Left out: ${count(sessions.unsupported, "session")} of agents where the sieve cannot work.`]
      : []),
    ...(sessions.unreadable > 0
      ? [`Left out: ${count(sessions.unreadable, "session")} with no transcript to read.`]
      : []),
  ];
  if (!gain || !billed) return ["The gain is unknown: there is no session to replay.", ...leftOut].join("\n");
  const cost = billed.usd === null ? "" : `, or ${dollars(billed.usd)}`;
  const lead = [
    `${count(sessions.replayed, "session")} used ${count(billed.tokens, "token")}${cost} (measured).`,
    ...leftOut,
  ].join("\n");
  if (tools.length === 0) return `${lead}\nThe sieve would have cut none of ${count(outputs, "output")}.`;

  const headed = (headings: string[], rows: string[][]): string =>
    table([headings.map((heading) => view.dim(heading)), ...rows]);
  const signed = (value: number, write: (size: number) => string): string =>
    (value < 0 ? "-" : "+") + write(Math.abs(value));
  const row = (label: string, { tokens, usd }: Gain): string[] => [
    label,
    signed(tokens, number),
    usd === null ? "unknown" : signed(usd, dollars),
    usd === null || !billed.usd
      ? "unknown"
      : signed((100 * usd) / billed.usd, (share) => `${share.toFixed(1)}%`),
  ];
  return [
    lead,
    headed(
      ["Tool", "Cuts", "Missed", "Tokens before", "After"],
      tools.map(({ tool, cuts, missed, before, after }) => [
        tool,
        ...[cuts, missed, before, after].map(number),
      ]),
    ),
    headed(
      ["Estimated net gain, if the agent", "Tokens", "Cost", "Of the bill"],
      [
        row("never goes back", gain.never),
        row("goes back for what it missed", gain.whenMissed),
        row("always goes back", gain.always),
      ],
    ),
    "A cut is missed when a later call used a name that only the cut part had shown.",
  ].join("\n\n");
}
