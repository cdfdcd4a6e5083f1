import type { ToolCall } from "./agent-events.ts";
import type { Environment } from "./host.ts";
import type { Usage } from "./work.ts";

/** One model call. Times here are milliseconds since 1970. */
export interface Reply {
  type: "reply";
  /** Among an agent's replies with one id, the one with most output counts, in the session that had it first. */
  id: string;
  /** For a sub-agent, the session that started it. */
  session: string;
  /** Where it ran. */
  cwd?: string;
  /** For a transcript that does not say where: what `Transcripts.folderKey` makes of that folder. */
  folderKey?: string;
  isSubagent?: boolean;
  time: number;
  /** A service with prices of its own follows in brackets: `gpt-5 (flex)`. */
  model: string;
  used: Usage;
  /** The part of `used.cacheWrite` that is kept for an hour. */
  hourCacheWrite?: number;
}

/** An agent's own running total for one model. Whatever it holds beyond the session's replies counts too. */
export interface SessionTotal extends Omit<Reply, "type"> {
  type: "total";
  /** The id of a reply that it covers. If another session had that first, the total is inherited and is ignored. */
  covers?: string;
}

/** How full one of the account's windows is, as the provider told the agent. */
export interface RateLimit {
  type: "limit";
  /** Tells apart an account's allowances. */
  name: string;
  time: number;
  windowMinutes: number;
  usedPercent: number | null;
  resetsAt: number | null;
}

export type UsageRecord = Reply | SessionTotal | RateLimit | { type: "unreadable" };

/** One thing that happened in a session. `actor` is set inside a sub-agent. */
export type Activity = { time: number; actor?: string } & (
  | { type: "prompt"; text: string }
  /** A model call. Its tool calls follow it. */
  | { type: "reply"; model: string; used: Usage }
  | { type: "tool-call"; id: string; tool: string; call: ToolCall; input: unknown }
  /** `text` is what the model got. A refusal, and a command that fails, are errors. */
  | { type: "tool-result"; id: string; text: string; isError: boolean }
  /** Text that a hook added to the context. */
  | { type: "context"; text: string }
  | { type: "compaction" }
  /** The user stopped the agent in mid-turn. */
  | { type: "interrupt" }
);

export interface Transcript<State = object> {
  file: string;
  /** Everything that `find` returned. */
  files: readonly string[];
  /** The adapter's notes on this file, kept as JSON between readings. Emptied when the file is rewritten. */
  state: Partial<State>;
  /**
   * For JSONL: the next stretch of unread lines, each cut down to the values at these dotted paths, or null.
   * A line with none of the `telling` values is left out. `count` is called again while lines remain.
   */
  lines<Telling extends string, Other extends string>(
    telling: Record<Telling, string>,
    others: Record<Other, string>,
  ): Promise<Record<Telling | Other, unknown>[]>;
}

/** Reads what an agent keeps of its sessions. */
export interface Transcripts<State = object> {
  find(env: Environment): string[];
  /** What a new or changed file adds. Giving a record again does no harm. */
  count(transcript: Transcript<State>): Promise<UsageRecord[]>;
  /** Reads what the agent pipes to its status-line command. */
  statusLine?(
    payload: Readonly<Record<string, unknown>>,
    now: number,
  ): { session?: string; limits: RateLimit[] };
  folderKey?(folder: string): string;
  /** What one of a session's files shows of it, in order. */
  activity?(file: string, session: string): Promise<Activity[]>;
}
