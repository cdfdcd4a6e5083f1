// Version 1 of the protocol. Times are milliseconds since 1970.
import type { Precision } from "@bundlebox/core";
import type { Claim, DetectorRecord, Episode, OutcomeModel } from "@bundlebox/lib-learning";

/** What happened in one context of a session, with no text of the agent's or the tools'. */
export type Step =
  | { type: "prompt" | "compaction" | "interrupt" }
  | { type: "reply"; context: number }
  | {
      type: "call";
      kind: "read" | "search" | "shell" | "edit" | "other";
      /** Equal for two calls that ask the same. */
      key: string;
      /** A file, a command's shape or a tool's name. */
      subject: string;
      paths: string[];
      characters: number;
      /** Equal for two results that say the same; "" for an empty one. */
      result: string;
      failed: boolean;
      /** For a read: its file had been named before the previous result came. */
      foreseen: boolean;
    };

export interface Signal {
  name: string;
  value: number;
  count: number;
  /** What it was seen in, most often first. */
  cases: { subject: string; count: number; sessions: string[] }[];
}

/** A fact, with the rule and the facts that gave it. A measured fact has no rule. */
export interface Derivation {
  fact: string;
  value: number | string | boolean;
  rule?: string;
  /** The comparison that it passed, to serve its parent. */
  test?: string;
  because: Derivation[];
}

export interface Habits {
  verdict: "lean" | "watch" | "compounding" | "not enough evidence";
  derivation: Derivation;
  sessions: number;
  calls: number;
  signals: Signal[];
  recommendations: { habit: string; advice: string; derivation: Derivation; cases: Signal["cases"] }[];
}

export interface Graph {
  nodes: { verb: string; runs: number; failed: number; useful: number; seconds: number }[];
  edges: { from: string; to: string; count: number; share: number; failed: number }[];
}

export interface Observation extends Pick<Claim, "tier" | "text" | "paths"> {
  time: number;
  source: string;
}

export interface Operations {
  habits: { input: { sessions: { id: string; threads: Step[][] }[] }; result: Habits };
  rules: { input: object; result: { rules: { name: string; when: string; concludes: string }[] } };
  confidence: {
    input: { priors: Record<Precision, number>; outcomes: { detector: string; held: boolean }[] };
    result: { detectors: DetectorRecord[] };
  };
  graph: { input: { episodes: Episode[] }; result: Graph };
  model: { input: { episodes: Episode[] }; result: OutcomeModel };
  memory: {
    input: { now: number; observations: Observation[]; misses: { text: string; time: number }[] };
    result: { claims: (Claim & { strength: number })[] };
  };
}
