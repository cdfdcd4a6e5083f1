// What the expert concluded. The latest entry of each type stands.
import type { EntryTypes, Host, Precision } from "@bundlebox/core";
import type { Situation } from "./episodes.ts";

declare module "@bundlebox/core" {
  interface EntryTypes {
    "expert.confidence": { detectors: DetectorRecord[] };
    "expert.model": OutcomeModel;
    "expert.memory": { claims: Claim[] };
    /** Every part has been brought up to date, whether or not that changed it. */
    "expert.learned": object;
  }
}

export interface DetectorRecord {
  detector: string;
  held: number;
  missed: number;
  /** Null with too few outcomes. */
  confidence: Record<Precision, number> | null;
}

export interface OutcomeModel {
  /** It has beaten the base rate on episodes later than those it was fitted to. */
  steers: boolean;
  why: string;
  episodes: number;
  /** On the later episodes; lower is better. */
  logLoss: { model: number; baseRate: number } | null;
  weights: Record<string, number>;
  /** The chance that a stage's result will be new. Empty unless it steers. */
  chances: (Situation & { verb: string; chance: number })[];
}

export interface Claim {
  id: string;
  tier: "episodic" | "semantic" | "procedural";
  text: string;
  /** The files that it is about. With none, it is about the whole project. */
  paths: string[];
  /** The lanes, findings or sessions that showed it. */
  sources: string[];
  /** When it will have decayed too far to recall, in milliseconds since 1970. */
  expires: number;
}

type ResultType = Extract<keyof EntryTypes, `expert.${string}`>;

export const EXPERT_STREAM = "expert";

export function storedResult<Type extends ResultType>(host: Host, type: Type): EntryTypes[Type] | undefined {
  const [entry] = host.ledger.read({ types: [type], newestFirst: true, limit: 1 });
  return entry?.data as EntryTypes[Type] | undefined;
}

/** An unchanged result adds nothing, so whatever rests on it stays fresh. */
export function storeResult<Type extends ResultType>(host: Host, type: Type, data: EntryTypes[Type]): void {
  // Compared as it is stored, where -0 is 0.
  if (JSON.stringify(storedResult(host, type)) !== JSON.stringify(data))
    host.ledger.append(EXPERT_STREAM, type, data);
}
