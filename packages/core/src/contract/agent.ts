import type { AgentEvents } from "./agent-events.ts";
import type { Config, Environment, Host } from "./host.ts";
import type { Ledger } from "./ledger.ts";
import type { Transcripts } from "./transcripts.ts";
import type { Wiring } from "./wiring.ts";
import type { Attempt, Lane, Usage } from "./work.ts";

/** A job's caps hold for its attempts together. An attempt's are what is left of them. */
export interface Budget {
  timeoutSeconds: number;
  /** For each attempt. */
  maxTurns: number;
  /** 0 sets no cap, here and for dollars. */
  maxTokens: number;
  maxUsd: number;
}

export interface LaunchRequest {
  config: Config;
  /** The user's environment. The agent gets only what `Launch.inherit` names. */
  env: Environment;
  cwd: string;
  /** The prompt is also sent on standard input. */
  promptFile: string;
  model: string;
  budget: Budget;
  /** The conversation to go on with. */
  resume?: string;
}

export interface Launch {
  argv: string[];
  /** Variables to set. */
  env: Record<string, string>;
  /** Variables of the user's that this agent needs; a name may end in `*`. */
  inherit: string[];
  /** Which account pays, in words. */
  billing: string;
  /** Set when a variable decides where the agent's model calls go, so that a proxy can stand in between. */
  endpoint?: { variable: string; protocol: string };
}

/** What one line of an agent's output means. */
export type StreamUpdate =
  | { type: "session"; id: string }
  | { type: "activity"; text: string }
  /** One model call. A later update for the same call replaces an earlier one. */
  | { type: "usage"; call: string; used: Usage }
  /** The agent's closing account. Its `used` replaces the sum of the calls. */
  | {
      type: "result";
      message: string;
      isError: boolean;
      used?: Usage;
      /** Set when `used` also counts the earlier attempts of a resumed conversation. */
      isCumulative?: boolean;
      costUsd?: number;
    };

/** An MCP server that talks over standard input and output. */
export interface McpServer {
  name: string;
  command: string;
  args: string[];
}

export interface Launcher {
  /** The program to look for, or undefined when the config does not set this agent up. */
  executable(config: Config): string | undefined;
  /** How to get the agent, as one sentence. */
  installHint: string;
  /** Set when the agent is only ever present because the user asked for it, so `auto` prefers it. */
  explicit?: boolean;
  /** Set for an agent that needs no installing, so that `auto` never takes it. */
  byNameOnly?: boolean;
  /** Among installed agents, `auto` takes the lowest. One with none comes last. */
  preference?: number;
  launch(request: LaunchRequest): Launch;
  /** Changes a launch so that its model calls go to `url`, with a dummy key. Undefined when they cannot. */
  redirect?(launch: Launch, url: string): Pick<Launch, "argv" | "env"> | undefined;
  /** Changes a launch so that the agent also has this MCP server, whose tools it may call without asking. */
  connect?(launch: Launch, server: McpServer, request: LaunchRequest): Pick<Launch, "argv" | "env">;
  /** Makes a reader for one attempt's standard output. Without it, usage is unknown. */
  readStream?(request: LaunchRequest): (line: string) => StreamUpdate[];
  /** For an agent that leaves its usage in a file. The total covers the whole conversation. */
  readUsage?(request: LaunchRequest): Usage | undefined;
}

/** An adapter only translates. Each part has its own entry file and is loaded apart. */
export interface Adapter {
  launch: Launcher;
  events: AgentEvents;
  transcripts: Transcripts;
  wiring: Wiring;
}

/** Where a lane reports what happens to it. */
export interface LaneSink {
  record: Ledger["append"];
  /** What the lane is doing now; null when it has ended. */
  progress(laneId: string, text: string | null): void;
  /** Something that the user should see at once. */
  say(laneId: string, text: string): void;
}

export interface LaneJob {
  runId: string;
  /** The checkout that ignored files are copied from. */
  root: string;
  lane: Lane;
  agent: string;
  model: string;
  budget: Budget;
  /** Goes into the environment of every process that the lane starts, so that strays can be found. */
  tag: string;
  /** Set when the lane has run before. `followUp` is what to tell the agent now. */
  earlier?: {
    attempts: number;
    sessionId?: string;
    /** What that conversation has used so far. */
    used?: Usage;
    followUp: string;
    /** What the user asked in earlier attempts, for an agent that no longer has the conversation. */
    recap: string;
  };
  /** Judges the lane's branch as it stands, with no attempt. */
  judgeOnly?: { testsApprovedAt?: string; ended?: Attempt["ended"] };
}

/** Decides where lanes run. It reports only through the sink. */
export interface Executor {
  /** Set when lanes run on other machines, with the agents that those have. */
  remote?: {
    /** Where they go, for the plan. It contacts nothing. */
    describe(host: Host): string;
    /** Throws whatever would stop these jobs, before their lanes are claimed. */
    check(jobs: Omit<LaneJob, "tag">[], host: Host): Promise<void>;
  };
  execute(batch: { jobs: LaneJob[]; maxParallel: number; sink: LaneSink }, host: Host): Promise<void>;
}
