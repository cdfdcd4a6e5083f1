import type { Config, Environment, Host } from "./host.ts";
import type { EntryTypes } from "./ledger.ts";

/** A tool call, whatever the agent names it. Paths are as the agent gave them; lines count from 1. */
export type ToolCall =
  | { kind: "read"; path: string; startLine?: number; endLine?: number }
  /** `pattern` is a regular expression. Two searches with other `options` give other results. */
  | { kind: "search"; pattern: string; paths: string[]; glob?: string; options?: string }
  | { kind: "shell"; command: string; cwd?: string }
  | { kind: "edit"; paths: string[] }
  | { kind: "other" };

/** None of these grants a permission. */
export interface AgentReply {
  /** Add text to the context, refuse a call, have the user confirm it, or replace its output. */
  type: "context" | "refuse" | "ask" | "replace";
  text: string;
  /** For a refusal, the characters that the call would have given. Savings are estimated from it. */
  withheld?: number;
}

/** Something that is happening inside an agent's own session. */
export type AgentEvent = {
  session: string;
  /** Set for a sub-agent, which has a context of its own. */
  actor?: string;
  cwd: string;
  /** The replies that this agent can act on here. */
  accepts: AgentReply["type"][];
} & (
  | { type: "start" }
  | { type: "prompt"; text: string }
  | { type: "before-tool"; tool: string; call: ToolCall }
  /** `output` is the text that the model is about to get, where the agent shows it. */
  | { type: "after-tool"; tool: string; call: ToolCall; output?: string }
  /** The model may no longer hold what it was given. */
  | { type: "compaction" }
  /** The agent is about to hand back to its user. A refusal sends it back to work. */
  | { type: "stop" }
  | { type: "end" }
);

export type HookPayload = Readonly<Record<string, unknown>>;

/** What the hook prints. It exits 0, unless the agent knows no other way to refuse than exit 2 with `stderr`. */
export interface HookOutput {
  json?: object;
  stderr?: string;
}

/** Translates one agent's hooks. `name` is the event's, for an agent whose payloads leave it out. */
export interface AgentEvents {
  /** Undefined for a payload that is not understood, which is logged; null for one that is known to need nothing. */
  read(payload: HookPayload, name: string | undefined): AgentEvent | null | undefined;
  write(reply: AgentReply, payload: HookPayload): HookOutput;
  /** For an agent that takes an empty output as a fault. */
  silence?: HookOutput;
  /** Whether a hook could have replaced a result that a transcript shows. Absent for an agent where none can. */
  canReplace?: (tool: string, isError: boolean) => boolean;
}

/** What an `agentEvent` tap gets in place of a host, which would take too long to start. */
export interface AgentContext {
  agent: string;
  bin: string;
  root: string;
  mainRoot: string;
  env: Environment;
  config: Config;
  stateFolder: Host["stateFolder"];
  /** Leaves an entry for the next command to add to the ledger. */
  record<Type extends keyof EntryTypes>(stream: string, type: Type, data: EntryTypes[Type]): void;
  /** Starts a whole host, unattended. Its ledger throws rather than wait for a lock. */
  host(): Promise<Host>;
}

/** A tap that throws, or gives a reply that the event does not accept, lets the agent go on. */
export type AgentTap = (
  event: AgentEvent,
  context: AgentContext,
) => AgentReply | undefined | Promise<AgentReply | undefined>;
