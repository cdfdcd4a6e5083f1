import type { Host } from "@bundlebox/core";

declare module "@bundlebox/core" {
  interface EntryTypes {
    "episode.recorded": Episode;
  }
}

/** One thing that the factory did, or chose not to do. */
export interface Episode {
  kind: "stage" | "script";
  /** The pipeline run that it belongs to, if any. */
  run?: string;
  gear?: string;
  /** A command, or a script's tag. */
  verb: string;
  status: "ran" | "failed" | "skipped" | "blocked";
  /** Why it failed, or did not run. */
  why?: string;
  seconds: number;
  /** For a stage that ran: whether its result differed from its last one. */
  isUseful?: boolean;
  /** For a stage that ran: what was known before it started. */
  situation?: Situation;
}

export interface Situation {
  hasCheckoutChanged: boolean;
  wasUseful: boolean;
}

/** Worktrees share a ledger, and each has its own episodes. */
export function episodeStream({ root, mainRoot }: Host): string {
  return `episodes:${root === mainRoot ? "." : root}`;
}

export function recordEpisode(host: Host, episode: Episode): void {
  host.ledger.append(episodeStream(host), "episode.recorded", episode);
}

/** This checkout's latest, oldest first. */
export function recentEpisodes(host: Host, limit: number): (Episode & { time: string })[] {
  host.ledger.require("readable");
  return host.ledger
    .read({ stream: episodeStream(host), types: ["episode.recorded"], newestFirst: true, limit })
    .map(({ time, data }) => ({ ...data, time }))
    .toReversed();
}
