// The reasons for which a stage that has run before need not run now.
import fs from "node:fs";
import path from "node:path";
import type { Host } from "@bundlebox/core";
import { type Situation, storedResult } from "@bundlebox/lib-learning";
import type { LastRun, StageEpisode } from "./history.ts";
import type { PlannedStage } from "./plan.ts";

/** Some results age with no input changing, and the auditor trusts a scan for a day. */
const FRESH_MS = 20 * 3_600_000;
const UNLIKELY_BELOW = 0.1;
/** A stage that never ran again could never prove the model wrong. */
const MOST_GUESSES_IN_A_ROW = 3;

export interface Standing {
  last: LastRun;
  fingerprint: string | null;
  situation: Situation;
  /** Its last run was part of a run of this gear that did not pass. */
  isLeftOver: boolean;
}

export function reasonToSkip(
  host: Host,
  stage: PlannedStage,
  { last, fingerprint, situation, isLeftOver }: Standing,
): Required<Pick<StageEpisode, "skippedAs" | "why">> | undefined {
  const isRecent = Date.now() - Date.parse(last.time) < FRESH_MS;
  const isWhole = (stage.produces ?? []).every((file) => fs.existsSync(path.resolve(host.root, file)));
  if (!last.memo || !isRecent || !isWhole) return undefined;

  if (fingerprint !== null && fingerprint === last.memo.fingerprint) {
    if (stage.skip_if_fresh) return { skippedAs: "fresh", why: "its inputs have not changed" };
    // A later stage that keeps failing must not freeze a report for good.
    if (isLeftOver && (stage.effect !== "read" || !last.skips.resumed))
      return { skippedAs: "resumed", why: "done before the last run stopped" };
  }

  if (!stage.optional || (last.skips.unlikely ?? 0) >= MOST_GUESSES_IN_A_ROW) return undefined;
  const { chance = 1 } =
    storedResult(host, "expert.model")?.chances.find(
      ({ verb, hasCheckoutChanged, wasUseful }) =>
        verb === stage.verb &&
        hasCheckoutChanged === situation.hasCheckoutChanged &&
        wasUseful === situation.wasUseful,
    ) ?? {};
  if (chance >= UNLIKELY_BELOW) return undefined;
  return {
    skippedAs: "unlikely",
    why: `the outcome model gives a new result a ${Math.round(chance * 100)}% chance`,
  };
}
