import type { Effect, Fields, Host, InputOf, Provided, Usage } from "@bundlebox/core";
import type { Tape, TapeHit, TapeSearch, TapeStore, TapeView } from "./tape.ts";

export interface Message {
  channel: string;
  /** The channel's own id for the place where it was said. */
  chat: string;
  text: string;
  from?: string;
  /** Whether its sender may use tools that do more than read, and start a model. */
  isOperator: boolean;
  /** In a group, the agent's text is not sent: it speaks only through the `reply` tool. */
  isGroup?: boolean;
}

/** What a channel may show while a turn runs. */
export type Progress =
  | { type: "text"; text: string }
  | { type: "tool-call"; tool: string; input: unknown }
  | { type: "tool-result"; tool: string; text: string; isError: boolean };

/** The way back to the sender. */
export interface Outlet {
  send(text: string): void | Promise<void>;
  show?(progress: Progress): void;
  /** Ends the turn. What has happened stays on the tape. */
  signal?: AbortSignal;
}

export interface TurnResult {
  tape: string;
  /** `steered` joined a turn that was running, and `capped` reached `turn.max_steps`. */
  ended: "answered" | "steered" | "dropped" | "capped" | "interrupted" | "failed";
  text: string;
}

export interface Conversations {
  /** Never rejects: a failure is taped, sent to the outlet and returned. */
  receive(message: Message, outlet?: Outlet): Promise<TurnResult>;
}

export interface Channel {
  /** Whether the user has set it up. `gateway` serves any other only when it is named. */
  isSetUp?(host: Host): boolean;
  /** Serves until `host.signal` is aborted or its input ends. */
  serve(conversations: Conversations, host: Host): Promise<void>;
}

export interface ToolContext {
  host: Host;
  tape: Tape;
  /** The folder that tools work in. */
  workspace: string;
  message: Message;
  outlet: Outlet;
  signal: AbortSignal;
}

/** What an agent calls, and a person with a comma. Its result is text, and it throws to report an error. */
export interface Tool<S extends Fields = Fields> {
  /** Such as `tape.search`. A model sees `tape_search`, which names it too. */
  name: string;
  summary: string;
  input: S;
  /** All but `read` are for operators only. */
  effect: Effect;
  /** Set for one that only people are offered. */
  isForPeople?: boolean;
  run(input: InputOf<S>, context: ToolContext): string | Promise<string>;
}

export interface ToolRequest {
  tool: string;
  input: unknown;
}

export interface ToolResult {
  text: string;
  isError: boolean;
}

export interface Turn extends ToolContext {
  agent: string;
  model: string;
  tools: readonly Tool[];
  /** Plugins' own, from `loadState` until `saveState`. */
  state: Record<string, unknown>;
}

export interface ModelRequest {
  system: string;
  view: TapeView;
  /** A `beforeModel` tap sets this to answer in the model's place. */
  answer?: ModelAnswer;
}

export interface ModelAnswer {
  text: string;
  /** The turn goes on while there are any. */
  calls?: (ToolRequest & { call: string; provider?: unknown })[];
  /** The model that answered, where that is not the one that was asked for. */
  model?: string;
  used?: Usage;
}

declare module "@bundlebox/core" {
  interface Config {
    turn: { agent: string; model: string; max_steps: number };
  }
  interface Manifest {
    channels?: Record<string, Provided>;
  }
  interface Kinds {
    channels: Channel;
  }
  interface BailHooks {
    tapeStore: { request: object; value: TapeStore };
    /** Names the tape. The default is `channel:chat`. */
    resolveSession: { request: Message; value: string };
    /** Asked when a message meets a running turn. By default it steers one with the same rights, and queues otherwise. */
    admitMessage: { request: { message: Message; running: Message }; value: "queue" | "steer" | "drop" };
    /** One model call. A tap answers only for its own `turn.agent`. */
    runModel: { request: ModelRequest & { turn: Turn }; value: ModelAnswer };
    /** Answers to take the place of the outlet. */
    dispatchReply: { request: { text: string; turn: Turn }; value: true };
  }
  interface WaterfallHooks {
    tapeSearch: { request: TapeSearch; value: TapeHit[] };
    turnTools: { request: Omit<ToolContext, "signal">; value: Tool[] };
    loadState: { request: Turn; value: Turn["state"] };
    /** `system` should stay the same from turn to turn, or the provider's cache misses. */
    buildPrompt: { request: Turn; value: { system: string; text: string } };
    beforeModel: { request: Turn; value: ModelRequest };
    afterModel: { request: Turn; value: ModelAnswer };
    /** Setting `result` answers in the tool's place. If a tap throws or cannot load, the tool does not run. */
    beforeTool: {
      request: ToolContext & { by: "agent" | "person" };
      value: ToolRequest & { result?: ToolResult };
    };
    afterTool: { request: ToolContext & ToolRequest; value: ToolResult };
    renderReply: { request: Turn; value: string };
  }
  interface CollectHooks {
    /** Called however the turn ended. */
    saveState: { request: { turn: Turn; result: TurnResult }; value: never };
  }
}
