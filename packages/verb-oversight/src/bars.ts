import type { Config } from "@bundlebox/core";
import { median } from "@bundlebox/lib-detect";
import type { FileMeasure } from "./measure.ts";
import type { MarkKind } from "./marks.ts";

declare module "@bundlebox/core" {
  interface Config {
    oversight: { function_lines: number; nesting: number };
  }
}

/** Reaching the bar is a finding. The median lifts it where a style is the norm; the floor spares a tidy tree. */
export interface Bar {
  measures: string;
  /** Null when the tree has too little to take a median of. */
  median: number | null;
  multiple: number;
  floor: number;
  bar: number;
}

export type Rule = "long-function" | "deep-nesting" | "vibe-coded" | CountedMark;
export type CountedMark = Extract<MarkKind, "commented-code" | "suppression" | "swallowed-error" | "twin">;
export type Bars = Record<Rule, Bar>;

/** In a shorter file, a couple of marks would be a high rate. */
export const LEAST_LINES_FOR_RATE = 60;
/** The median of fewer is as likely to be the outlier itself. */
const LEAST_SAMPLE = 5;

export function markRate({ marks, lines }: FileMeasure): number {
  return Math.round((marks.length * 1000) / Math.max(1, lines)) / 10;
}

export function barsOf(files: FileMeasure[], { oversight }: Config): Bars {
  const functions = files.flatMap((file) => file.functions);
  const sizeable = files.filter(({ lines }) => lines >= LEAST_LINES_FOR_RATE);
  const amounts = (kind: MarkKind): number[] =>
    sizeable.map(({ marks }) => marks.filter((mark) => mark.kind === kind).length);
  const depths = functions.flatMap(({ depth }) => (depth > 0 ? depth : []));
  return {
    "long-function": barOf(
      "lines of code in a function",
      functions.map(({ lines }) => lines),
      10,
      oversight.function_lines,
    ),
    "deep-nesting": barOf("levels in a function that branches", depths, 3, oversight.nesting),
    "vibe-coded": barOf("marks in 100 lines of a file", sizeable.map(markRate), 3, 3),
    "commented-code": barOf("commented-out lines in a file", amounts("commented-code"), 3, 6),
    suppression: barOf("unexplained suppressions in a file", amounts("suppression"), 3, 6),
    "swallowed-error": barOf("swallowed errors in a file", amounts("swallowed-error"), 3, 3),
    twin: barOf("twin symbols in a file", amounts("twin"), 3, 1),
  };
}

function barOf(measures: string, values: number[], multiple: number, floor: number): Bar {
  const middle = values.length >= LEAST_SAMPLE ? median(values) : null;
  return {
    measures,
    median: middle,
    multiple,
    floor,
    bar: Math.max(floor, Math.ceil((middle ?? 0) * multiple)),
  };
}
