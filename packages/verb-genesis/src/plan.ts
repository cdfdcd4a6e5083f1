import type { Command } from "@bundlebox/core";
import { count, indent, table } from "@bundlebox/lib-text";
import { type Coverage, gapsOf, type Item } from "./coverage.ts";
import { nameOf } from "./describe.ts";
import { survey } from "./survey.ts";
import { WORLD_INPUT } from "./world.ts";

const PHANTOMS_SHOWN = 10;

const input = {
  world: WORLD_INPUT,
  limit: { type: "integer", min: 1, default: 40, summary: "The most gaps to list" },
} as const;

type Tally = Record<Item["state"], number>;

interface Plan {
  world: string;
  source: string;
  /** The share of capabilities that are covered, of those not excluded. Null when there are none. */
  coverage: number | null;
  capabilities: Tally;
  rules: Tally;
  gaps: Item[];
  phantom: Coverage["phantom"];
}

const command: Command<typeof input, Plan> = {
  effect: "read",
  input,

  async run({ world: id, limit }, host) {
    const { world, coverage } = await survey(host, id);
    const capabilities = tallyOf(coverage.capabilities);
    const counted = coverage.capabilities.length - capabilities.excluded;
    return {
      world: world.id,
      source: world.source.name,
      coverage: counted > 0 ? capabilities.covered / counted : null,
      capabilities,
      rules: tallyOf(coverage.rules),
      gaps: gapsOf(coverage).slice(0, limit),
      phantom: coverage.phantom,
    };
  },

  render({ source, capabilities, rules, gaps, phantom }, view) {
    const open = ({ missing, shallow }: Tally): number => missing + shallow;
    const left = open(capabilities) + open(rules) - gaps.length;
    const rows = gaps.map((gap) => [
      String(gap.score),
      gap.surface,
      view.warn(gap.state),
      view.dim(`${source}:${gap.line}`),
      nameOf(gap),
    ]);
    const calls = phantom
      .slice(0, PHANTOMS_SHOWN)
      .map(({ route, file, line }) => [route, view.dim(`${file}:${line}`)]);
    return [
      table(rows) + (left > 0 ? `\nand ${count(left, "more gap")}` : ""),
      phantom.length > 0 &&
        `${view.warn(`${count(phantom.length, "call")} to routes that ${source} does not have`)}\n${indent(table(calls))}`,
      `Scenarios cover ${capabilities.covered} of ${count(capabilities.covered + open(capabilities), "capability", "capabilities")}, and quote ${rules.covered} of ${count(rules.covered + open(rules), "rule")}.`,
    ]
      .filter(Boolean)
      .join("\n\n");
  },
  next: ({ world, gaps }) => (gaps.length > 0 ? `genesis pack --world ${world}` : "cookbook run"),
};

function tallyOf(items: Item[]): Tally {
  const tally = { covered: 0, shallow: 0, missing: 0, excluded: 0 };
  for (const { state } of items) tally[state]++;
  return tally;
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "genesis plan": typeof command;
  }
}
