import path from "node:path";
import type { Config, Fit, WorkKind } from "@bundlebox/core";
import { groupBy as groupsByKey } from "@bundlebox/lib-index";

declare module "@bundlebox/core" {
  interface Config {
    budget: {
      min_tokens: number;
      max_tokens: number;
      brief_tokens: number;
      reserve_output: number;
      reserve_by_kind: Partial<Record<WorkKind, number>>;
      churn_factor: number;
      estimate_scale: number;
      anchor_widen: number;
      tight_at: number;
      overhead_tokens: number;
    };
  }
}

export const WORK_KINDS = ["fix", "verify", "investigate", "build", "write"] as const satisfies WorkKind[];

const ASSUMED_OVERHEAD = 25_000;

export interface FileLoad {
  path: string;
  tokens: number;
  /** How much of it the brief quotes. With none quoted, the agent is expected to read it all. */
  quotedTokens?: number;
}

export interface Projection {
  overhead: number;
  brief: number;
  payload: number;
  reserve: number;
  /** overhead + (brief + payload × churn) × scale + reserve */
  projected: number;
  fit: Fit;
}

export function overheadOf({ budget }: Config): number {
  return budget.overhead_tokens || ASSUMED_OVERHEAD;
}

/** Estimates the context that a session on these files would fill. */
export function project(config: Config, kind: WorkKind, brief: number, files: FileLoad[]): Projection {
  const { budget } = config;
  const costOf = ({ tokens, quotedTokens }: FileLoad): number =>
    quotedTokens ? quotedTokens + budget.anchor_widen * Math.max(0, tokens - quotedTokens) : tokens;
  const overhead = overheadOf(config);
  const payload = Math.round(files.reduce((sum, file) => sum + costOf(file), 0));
  const reserve = budget.reserve_by_kind[kind] ?? budget.reserve_output;
  const text = (brief + payload * budget.churn_factor) * budget.estimate_scale;
  const projected = Math.round(overhead + text + reserve);
  return { overhead, brief, payload, reserve, projected, fit: fitOf(config, projected, files.length) };
}

function fitOf({ budget }: Config, projected: number, fileCount: number): Fit {
  if (projected <= budget.max_tokens * budget.tight_at) return "FITS";
  if (projected <= budget.max_tokens) return "TIGHT";
  return fileCount > 1 ? "SPLIT" : "HEAVY";
}

/** First-fit decreasing into parts that each fit. A folder's files stay together unless they cannot. */
export function splitToFit<File extends FileLoad>(
  config: Config,
  kind: WorkKind,
  brief: number,
  files: File[],
): File[][] {
  const fits = (part: File[]): boolean => project(config, kind, brief, part).fit === "FITS";
  const sizeOf = (part: File[]): number => project(config, kind, brief, part).payload;
  const folders = groupBy(files, (file) => path.posix.dirname(file.path));
  const groups = folders.flatMap((group) => (fits(group) ? [group] : group.map((file) => [file])));

  const parts: File[][] = [];
  for (const group of groups.toSorted((a, b) => sizeOf(b) - sizeOf(a))) {
    const part = parts.find((candidate) => fits([...candidate, ...group]));
    if (part) part.push(...group);
    else parts.push([...group]);
  }
  return parts;
}

/** Groups in order of first appearance. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  return [...groupsByKey(items, keyOf).values()];
}
