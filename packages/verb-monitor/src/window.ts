// The five-hour window, from an agent's replies and from what its provider has reported. Pure.
import type { RateLimit } from "@bundlebox/core";
import type { CountedReply } from "@bundlebox/lib-usage";

const MINUTE_MS = 60_000;
const BLOCK_MINUTES = 300;
const BLOCK_MS = BLOCK_MINUTES * MINUTE_MS;
const BURN_MS = 60 * MINUTE_MS;
const LEAST_OBSERVED_MS = 10 * MINUTE_MS;
const LEAST_BLOCKS = 3;
const NEAR_PERCENT = 80;

export type Report = Omit<RateLimit, "type">;
export type State = "ok" | "near" | "hit" | "unknown";
type Reply = Pick<CountedReply, "time" | "used">;

export interface Block<Item extends Reply = Reply> {
  start: number;
  end: number;
  /** Whether the provider gave its end. */
  isReported: boolean;
  replies: Item[];
}

export interface Window {
  state: State;
  /** Null between blocks. */
  block: { start: string; resetsAt: string; edges: "reported" | "estimated"; tokens: number } | null;
  usedPercent: number | null;
  /** `history` is the 90th percentile of earlier blocks: the user's habit, and no limit of the provider's. */
  limitFrom: "reported" | "set" | "history" | null;
  limit: number | null;
  reportedAt: string | null;
  /** Over the last hour. Null until ten minutes have been seen. */
  tokensPerMinute: number | null;
  /** An estimate, at that rate. */
  forecast: { percentAtReset: number; fullAt: string | null } | null;
  /** Other windows that the agent reports, such as a week's. */
  others: { name: string; windowMinutes: number; usedPercent: number; resetsAt: string }[];
}

/** Cached tokens are left out, since they weigh little or nothing against a subscription. */
export function tokensOf(replies: readonly Reply[]): number {
  return replies.reduce((sum, { used }) => sum + used.input + used.output, 0);
}

/** A block opens with the first reply after the last one closed, unless a reported reset says otherwise. */
export function blocksOf<Item extends Reply>(replies: readonly Item[], reset?: number | null): Block<Item>[] {
  const reportedStart = reset ? reset - BLOCK_MS : Infinity;
  const blocks: Block<Item>[] = [];
  for (const reply of replies) {
    const { time } = reply;
    const open = blocks.at(-1);
    if (open && time < open.end) open.replies.push(reply);
    else if (time >= reportedStart && time < reportedStart + BLOCK_MS)
      blocks.push({
        start: reportedStart,
        end: reportedStart + BLOCK_MS,
        isReported: true,
        replies: [reply],
      });
    else {
      const end = Math.min(time + BLOCK_MS, time < reportedStart ? reportedStart : Infinity);
      blocks.push({ start: time, end, isReported: false, replies: [reply] });
    }
  }
  return blocks;
}

/** Of several allowances over five hours, the one that binds: the fullest in force, or else the last to reset. */
export function fiveHourReport(reports: readonly Report[], now: number): Report | undefined {
  const rankOf = (report: Report): number =>
    resetOf(report) > now ? (report.usedPercent ?? 0) : resetOf(report) - now - 1;
  return reports.filter(isFiveHour).toSorted((a, b) => rankOf(b) - rankOf(a))[0];
}

export function windowOf(
  replies: readonly Reply[],
  reports: readonly Report[],
  setLimit: number,
  now: number,
): Window {
  const report = fiveHourReport(reports, now);
  const blocks = blocksOf(replies, report?.resetsAt);
  const block = currentBlock(blocks, report, now);
  const tokens = tokensOf(block?.replies ?? []);
  const reported = report && isInForce(report, block, now) ? report : undefined;

  const { limit, limitFrom } = reported
    ? ({ limit: impliedLimit(reported, block), limitFrom: "reported" } as const)
    : unreportedLimit(setLimit, blocks, now);
  const usedPercent = reported?.usedPercent ?? (limit ? (100 * tokens) / limit : block ? null : 0);

  const others = otherWindows(reports, now);
  const rate = block ? burnOf(block, now) : null;
  return {
    state: others.some((other) => other.usedPercent >= 100) ? "hit" : stateOf(usedPercent),
    block: block
      ? {
          start: iso(block.start),
          resetsAt: iso(block.end),
          edges: block.isReported ? "reported" : "estimated",
          tokens,
        }
      : null,
    usedPercent,
    limitFrom,
    limit,
    reportedAt: reported ? iso(reported.time) : null,
    tokensPerMinute: rate,
    forecast: block && rate !== null && limit ? forecastOf(tokens, limit, rate, block.end, now) : null,
    others,
  };
}

/** Some versions of Codex report 299 minutes. */
function isFiveHour({ windowMinutes }: Report): boolean {
  return Math.abs(windowMinutes - BLOCK_MINUTES) <= 1;
}

function otherWindows(reports: readonly Report[], now: number): Window["others"] {
  return reports.flatMap((report) => {
    const { name, windowMinutes, usedPercent } = report;
    if (isFiveHour(report) || usedPercent === null || resetOf(report) <= now) return [];
    return { name, windowMinutes, usedPercent, resetsAt: iso(resetOf(report)) };
  });
}

function unreportedLimit(
  setLimit: number,
  blocks: Block[],
  now: number,
): Pick<Window, "limit" | "limitFrom"> {
  if (setLimit) return { limit: setLimit, limitFrom: "set" };
  const limit = usualBlock(blocks.filter(({ end }) => end <= now));
  return { limit, limitFrom: limit ? "history" : null };
}

function stateOf(percent: number | null): State {
  if (percent === null) return "unknown";
  return percent >= 100 ? "hit" : percent >= NEAR_PERCENT ? "near" : "ok";
}

/** A report that gives no reset holds for one window at most. */
function resetOf({ resetsAt, time, windowMinutes }: Report): number {
  return resetsAt ?? time + windowMinutes * MINUTE_MS;
}

function isInForce(report: Report, block: Block | undefined, now: number): boolean {
  if (report.usedPercent === null || resetOf(report) <= now) return false;
  return report.resetsAt !== null || !block || report.time >= block.start;
}

/** Use on another device opens a window in which this machine has no reply. */
function currentBlock(blocks: Block[], report: Report | undefined, now: number): Block | undefined {
  const end = report?.resetsAt ?? 0;
  if (end <= now) return blocks.findLast((block) => block.start <= now && now < block.end);
  return (
    blocks.find((block) => block.isReported) ?? { start: end - BLOCK_MS, end, isReported: true, replies: [] }
  );
}

/** The tokens at which this machine's use would fill the window, going by the share that was reported. */
function impliedLimit({ time, usedPercent }: Report, block: Block | undefined): number | null {
  const before = tokensOf(block?.replies.filter((reply) => reply.time <= time) ?? []);
  return usedPercent && before ? Math.round((100 * before) / usedPercent) : null;
}

function usualBlock(completed: Block[]): number | null {
  if (completed.length < LEAST_BLOCKS) return null;
  const sizes = completed.map(({ replies }) => tokensOf(replies)).toSorted((a, b) => a - b);
  return sizes[Math.ceil(0.9 * sizes.length) - 1] || null;
}

function burnOf({ replies }: Block, now: number): number | null {
  const from = Math.max(now - BURN_MS, replies[0]?.time ?? now);
  if (now - from < LEAST_OBSERVED_MS) return null;
  return tokensOf(replies.filter(({ time }) => time >= from)) / ((now - from) / MINUTE_MS);
}

function forecastOf(
  tokens: number,
  limit: number,
  rate: number,
  end: number,
  now: number,
): Window["forecast"] {
  const atReset = tokens + (rate * (end - now)) / MINUTE_MS;
  const fills = tokens < limit && atReset >= limit;
  return {
    percentAtReset: (100 * atReset) / limit,
    fullAt: fills ? iso(now + ((limit - tokens) / rate) * MINUTE_MS) : null,
  };
}

function iso(time: number): string {
  return new Date(time).toISOString();
}
