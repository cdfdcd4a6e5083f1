import type { AgentContext } from "@bundlebox/core";

declare module "@bundlebox/core" {
  interface Config {
    wire: WireSettings;
  }
  interface WireSettings {
    inject_context: boolean;
    min_confidence: number;
    guard_reads: boolean;
    guard_searches: boolean;
    brief_max_age_min: number;
  }
}

/** Anything from before this time is no longer relied on. */
export function oldestTrusted({ config }: AgentContext): number {
  return Date.now() - config.wire.brief_max_age_min * 60_000;
}
