import type { LaneJob, LaneSink, Launch } from "./agent.ts";
import type { ConsentItem, Host } from "./host.ts";
import type { Ledger } from "./ledger.ts";
import type {
  Attempt,
  Change,
  Check,
  CheckRun,
  Evidence,
  Finding,
  Lane,
  SkippedFile,
  Step,
  Unit,
  WorkKind,
} from "./work.ts";

export interface ScanRequest {
  /** Detector names; all enabled ones when absent. */
  only?: string[];
  /** Scan this commit instead of the checkout. */
  commit?: string;
}

export interface ScanResult {
  findings: Finding[];
  skipped: SkippedFile[];
  /** The detectors that finished. Only their findings can be resolved. */
  ran: string[];
  errors: { detector: string; message: string }[];
  /** Files with syntax errors. They are still searched as text. */
  unparsed?: string[];
  /** Of the files and config that were looked at. Equal for a clean checkout and its commit. */
  fingerprint?: string;
}

export interface CompileRequest {
  base: string;
  findings: Finding[];
  task?: { text: string; kind: WorkKind; checks: Step[]; files: string[] };
}

export interface RouteRequest {
  runId: string;
  base: string;
  units: Unit[];
  maxParallel: number;
}

export interface AttemptRequest {
  job: LaneJob;
  /** Counts from 1. */
  number: number;
  /** What every process in the lane gets. */
  env: Record<string, string>;
  sink: LaneSink;
}

export interface FinishRequest {
  lane: Lane;
  /** The commit that holds the lane's work. The worktree has it checked out and built. */
  head: string;
  changes: Change[];
  onBase: CheckRun[];
  onHead: CheckRun[];
  /** Runs checks on other commits in the lane's worktree, then puts `head` back. */
  runChecks(trials: { commit: string; checks: Check[]; label: string }[]): Promise<CheckRun[][]>;
}

export interface PruneRequest {
  ledger: "project" | "user";
  /** An ISO time. What was recorded at or after it must stay. */
  before: string;
  read: Ledger["read"];
}

/** Each tap gets the value so far and returns the next. */
export interface WaterfallHooks {
  scan: { request: ScanRequest; value: ScanResult };
  compile: { request: CompileRequest; value: Unit[] };
  route: { request: RouteRequest; value: Lane[] };
  /** The command of an attempt, as its adapter made it. A dry run shows the result. */
  launch: { request: { agent: string }; value: Launch };
  /** Markdown that bundlebox has written, on its way to a reader. The user's own words must be fenced or quoted in it. */
  outgoingText: { request: object; value: string };
}

/** The first tap that returns something answers. */
export interface BailHooks {
  run: { request: AttemptRequest; value: Attempt };
  /** Asked before each attempt. An answer is a refusal. */
  admit: { request: AttemptRequest; value: { refusal: string } };
}

/** Every tap adds to a list, and none sees what the others added. */
export interface CollectHooks {
  finish: { request: FinishRequest; value: Evidence };
  /** Asked as an attempt's agent is about to start. `stop` ends that agent; its work so far is kept and judged. */
  watch: { request: AttemptRequest & { stop(why: string): void }; value: Watcher };
  doctor: { request: object; value: Diagnosis };
  /** The `seq` of each entry that may go. The plugin's projections must be right when rebuilt without them. */
  prune: { request: PruneRequest; value: number };
  /** What a plugin's own files would run or call, for `trust` to list. The digest is SHA-256, in hex. */
  consent: { request: object; value: ConsentItem };
}

export interface Watcher {
  /** Called once the agent has ended, with nothing if it never started. It may give a cost that the agent did not. */
  close(attempt: Attempt | undefined): Promise<{ costUsd?: number }>;
}

export interface Diagnosis {
  name: string;
  state: "ok" | "warning" | "problem";
  detail: string;
  fix?: string;
}

type Awaitable<T> = T | Promise<T>;

/** The type of a tap's default export, as in `Tap<"finish">`. */
export type Tap<Name> = Name extends keyof WaterfallHooks
  ? (
      value: WaterfallHooks[Name]["value"],
      request: WaterfallHooks[Name]["request"],
      host: Host,
    ) => Awaitable<WaterfallHooks[Name]["value"]>
  : Name extends keyof BailHooks
    ? (request: BailHooks[Name]["request"], host: Host) => Awaitable<BailHooks[Name]["value"] | undefined>
    : Name extends keyof CollectHooks
      ? (request: CollectHooks[Name]["request"], host: Host) => Awaitable<CollectHooks[Name]["value"][]>
      : never;

/** A plugin adds a hook point by augmenting one of the three interfaces above and calling it. */
export interface Hooks {
  waterfall<Name extends keyof WaterfallHooks>(
    name: Name,
    value: WaterfallHooks[Name]["value"],
    request: WaterfallHooks[Name]["request"],
  ): Promise<WaterfallHooks[Name]["value"]>;
  first<Name extends keyof BailHooks>(
    name: Name,
    request: BailHooks[Name]["request"],
  ): Promise<BailHooks[Name]["value"] | undefined>;
  collect<Name extends keyof CollectHooks>(
    name: Name,
    request: CollectHooks[Name]["request"],
  ): Promise<CollectHooks[Name]["value"][]>;
}
