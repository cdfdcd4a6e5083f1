import { createHash } from "node:crypto";
import type { Shape } from "@bundlebox/lib-activity";
import type { Stretch } from "./stretches.ts";

const LEAST_SUPPORT = 3;
const SHORTEST = 2;
const LONGEST = 8;
const MOST_SEQUENCES = 20;

export interface Sequence {
  /** The tag of its script. */
  tag: string;
  /** A step had arguments if it had them in any sighting. */
  steps: Shape[];
  support: number;
  evidence: { session: string; agent: string; time: string }[];
}

interface Sighting {
  stretch: Stretch;
  commands: Stretch["commands"];
}

export interface Mined {
  /** False with too few commands for any sequence to reach its support. */
  hasEvidence: boolean;
  commands: number;
  sequences: Sequence[];
}

/** Longest first, and a command serves one sequence, so that no part or rotation of one is reported beside it. */
export function mine(stretches: Stretch[]): Mined {
  const taken = new Set<Shape>();
  const sequences: Sequence[] = [];
  for (let length = LONGEST; length >= SHORTEST; length--) {
    const candidates = [...sightingsOf(stretches, length).values()].filter(
      (all) => all.length >= LEAST_SUPPORT,
    );
    for (const all of candidates.toSorted((a, b) => b.length - a.length)) {
      const free = all.filter(({ commands }) => !commands.some((command) => taken.has(command)));
      if (free.length < LEAST_SUPPORT) continue;
      for (const command of free.flatMap(({ commands }) => commands)) taken.add(command);
      sequences.push(sequenceOf(free));
    }
  }
  const commands = stretches.reduce((sum, stretch) => sum + stretch.commands.length, 0);
  const saving = ({ support, steps }: Sequence): number => support * (steps.length - 1);
  return {
    hasEvidence: commands >= LEAST_SUPPORT * SHORTEST,
    commands,
    sequences: sequences.toSorted((a, b) => saving(b) - saving(a)).slice(0, MOST_SEQUENCES),
  };
}

function sightingsOf(stretches: Stretch[], length: number): Map<string, Sighting[]> {
  const byShapes = new Map<string, Sighting[]>();
  for (const stretch of stretches) {
    for (let start = 0; start + length <= stretch.commands.length; start++) {
      const commands = stretch.commands.slice(start, start + length);
      const texts = commands.map(({ text }) => text);
      if (endsAsItBegins(texts)) continue;
      const key = texts.join("\n");
      const sightings = byShapes.get(key) ?? [];
      sightings.push({ stretch, commands });
      byShapes.set(key, sightings);
    }
  }
  return byShapes;
}

/** Such a sequence is a loop running into its next round. Without these, no two sightings of one can overlap. */
function endsAsItBegins(texts: string[]): boolean {
  return texts.some((_, shift) => shift > 0 && texts.slice(shift).every((text, at) => text === texts[at]));
}

function sequenceOf(sightings: Sighting[]): Sequence {
  const texts = (sightings[0] as Sighting).commands.map(({ text }) => text);
  const words = texts.slice(0, 3).map((text) => text.split(/[ /]/).at(-1)?.replace(/^\W+/, "").slice(0, 18));
  const digest = createHash("sha1").update(texts.join("\n")).digest("hex").slice(0, 4);
  return {
    tag: [...words, digest].join("-").replaceAll(/[^\w-]/g, "-"),
    steps: texts.map((text, at) => ({
      text,
      hadArguments: sightings.some(({ commands }) => commands[at]?.hadArguments),
    })),
    support: sightings.length,
    evidence: sightings.map(({ stretch: { session, agent }, commands }) => ({
      session,
      agent,
      time: new Date(commands[0]?.time ?? 0).toISOString(),
    })),
  };
}
