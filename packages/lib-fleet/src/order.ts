// A job: all that a worker needs to run one lane as the coordinator would have.
import { createHash } from "node:crypto";
import type { Host, LaneJob } from "@bundlebox/core";
import type { LaneRecord } from "@bundlebox/lib-lane";
import { ownCommand } from "@bundlebox/lib-process";

const PROTOCOL = 1;
const JUDGING_HOOKS = ["run", "finish", "admit", "watch", "scan"];

/** A job and its reports are kept this long, so a replayed job finds itself ended or expired. */
export const KEPT_SECONDS = 7 * 86_400;

/** The config that decides a verdict or a price. The rest, an agent's command and credentials among it, is the worker's own. */
const SHARED: Record<string, string[] | "all"> = {
  kernel: "all",
  detectors: "all",
  workspace: "all",
  budget: "all",
  oversight: "all",
  tokens: ["prices"],
  lanes: `install build tiers fallback_model lean_session permission_mode max_attempts max_turns max_tokens
    max_budget_usd timeout_s`.split(/\s+/),
};

export interface Order {
  repository: string;
  job: Omit<LaneJob, "tag">;
  /** The lane as the coordinator's ledger had it. */
  record: LaneRecord;
  /** The branch's tip, for a lane that has run before. */
  from: string | null;
  config: Record<string, object>;
  /** How a check calls the coordinator's own bundlebox, for the worker to replace with its own. */
  self: string;
  daily: DailyCap;
  expires: number;
}

export interface DailyCap {
  /** 0 sets none. */
  usd: number;
  /** How many lanes may run at once. */
  shares: number;
  /** The coordinator's, so that all end the day together. */
  utcOffsetMs: number;
}

export function sharedConfig({ config }: Host): Order["config"] {
  const sections = Object.entries(config as unknown as Record<string, object>).flatMap(([name, section]) => {
    const keys = SHARED[name];
    const entries = Object.entries(section).filter(([key]) => keys === "all" || keys?.includes(key));
    return keys ? [[name, Object.fromEntries(entries)]] : [];
  });
  return Object.fromEntries(sections);
}

/** "" for a program that has no binary of ours, and so no such checks. */
export function selfOf(host: Host): string {
  try {
    return ownCommand(host);
  } catch {
    return "";
  }
}

/** What must be equal on both sides for a verdict to mean the same. */
export function buildOf({ plugins }: Host): string[] {
  const judges = plugins.filter(
    ({ manifest: { taps = {}, detectors, collectors } }) =>
      detectors ?? collectors ?? JUDGING_HOOKS.some((hook) => hook in taps),
  );
  return [`protocol@${PROTOCOL}`, ...judges.map(({ name, version }) => `${name}@${version}`).toSorted()];
}

/** A worker listens only where it could do the job, so it never takes one from another that can. */
export function queueName(agent: string, repository: string, build: string[]): string {
  const digest = createHash("sha1")
    .update(JSON.stringify([agent, repository, build]))
    .digest("hex");
  return `${agent.replaceAll(/\W/g, "-")}-${digest.slice(0, 12)}`;
}
