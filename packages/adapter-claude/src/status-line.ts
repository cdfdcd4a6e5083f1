import type { HookPayload, RateLimit } from "@bundlebox/core";
import { asRecord, asText } from "@bundlebox/lib-agent";

const WINDOW_MINUTES = { five_hour: 5 * 60, seven_day: 7 * 24 * 60 };

/** `rate_limits` is there only for a subscription, and only after the session's first reply. */
export function statusLine(payload: HookPayload, now: number): { session?: string; limits: RateLimit[] } {
  const limits = Object.entries(WINDOW_MINUTES).flatMap(([key, windowMinutes]): RateLimit | [] => {
    const { used_percentage: percent, resets_at: reset } = asRecord(asRecord(payload.rate_limits)[key]);
    const usedPercent = typeof percent === "number" && percent >= 0 ? percent : null;
    const resetsAt = timeOf(reset);
    if (usedPercent === null && resetsAt === null) return [];
    return { type: "limit", name: "claude", time: now, windowMinutes, usedPercent, resetsAt };
  });
  return { session: asText(payload.session_id), limits };
}

/** Versions have given seconds since 1970, and ISO text. */
function timeOf(value: unknown): number | null {
  const time = new Date(Number(value) * 1000 || Date.parse(String(value))).getTime();
  return time > 0 ? time : null;
}
