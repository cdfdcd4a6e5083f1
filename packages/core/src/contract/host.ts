import type { Adapter, Executor } from "./agent.ts";
import type { AgentEvent } from "./agent-events.ts";
import type { Collector } from "./collector.ts";
import type { AnyCommand, Caller, Fields } from "./command.ts";
import type { Detector, Fixer } from "./detector.ts";
import type { Frame } from "./frame.ts";
import type { Hooks } from "./hooks.ts";
import type { Ledger } from "./ledger.ts";
import type { Panel } from "./panel.ts";

/** Plugins type their sections by module augmentation. */
export interface Config {}

export type Environment = Readonly<Record<string, string | undefined>>;

/** Something that a plugin provides by name. Paths are relative to its package. */
export interface Provided {
  summary: string;
  entry?: string;
}

export interface CommandEntry extends Provided {
  /** The heading it stands under in `--help`. */
  group?: string;
  aliases?: string[];
  /** Commands that it calls through the host. */
  requires?: string[];
  optional?: string[];
}

/** `before` and `after` name other plugins' packages. */
export interface TapEntry {
  entry: string;
  before?: string[];
  after?: string[];
  /** For `agentEvent`: the only events to load it for. */
  on?: AgentEvent["type"][];
  /** For `agentEvent`: a config key, such as `sieve.enabled`, without which it is not loaded. */
  when?: string;
}

export interface SkillEntry extends Provided {
  /** Where `plugins skills` copies the entry's folder from: a git URL, a full commit id, and a folder there. */
  from?: { git: string; commit: string; path: string };
}

/** A `read` command, offered to agents over MCP. */
export interface ToolEntry {
  summary: string;
  command: string;
  /** The command's inputs to offer, each under the tool's own name for it. */
  arguments?: Record<
    string,
    {
      /** Without one, the argument is accepted, not advertised, and has no effect. */
      input?: string;
      summary?: string;
      required?: boolean;
      /** Gives the text on standard input, and the input the value "-", so that it is never taken for a path. */
      piped?: boolean;
    }
  >;
  /** The command to run instead when no argument is given. */
  bare?: string;
}

/** The `bundlebox` key of a plugin's package.json. */
export interface Manifest {
  api: 1;
  commands?: Record<string, CommandEntry>;
  /** What `--help` says of a word that several commands start with. By default it is the first one's summary. */
  verbs?: Record<string, Provided>;
  collectors?: Record<string, Provided>;
  detectors?: Record<string, Provided>;
  fixers?: Record<string, Provided & { detector: string }>;
  executors?: Record<string, Provided>;
  adapters?: Record<string, Provided & { [Part in keyof Adapter]?: string }>;
  /** Parts of the console. A lower `order` stands higher on the page; the default is 100. */
  panels?: Record<string, Provided & { title: string; order?: number }>;
  /** Sources for `frames`. */
  frames?: Record<string, Provided>;
  /** Each entry is a SKILL.md. */
  skills?: Record<string, SkillEntry>;
  tools?: Record<string, ToolEntry>;
  taps?: Record<string, TapEntry>;
  /** Keys by section. Several plugins may add keys to one section. */
  config?: Record<string, Fields>;
}

export interface Plugin {
  name: string;
  version: string;
  folder: string;
  source: "distribution" | "user" | "project";
  manifest: Manifest;
}

export interface PluginProblem {
  plugin: string;
  message: string;
  fix: string;
  /** True when it may tap `run`, `finish`, `admit` or `watch`, so that lanes cannot go on without it. */
  stopsLanes: boolean;
}

/** What each kind's entry file exports by default. */
export interface Kinds {
  commands: AnyCommand;
  collectors: Collector;
  detectors: Detector;
  fixers: Fixer;
  executors: Executor;
  panels: Panel;
  frames: Frame;
}

/** Something in the repository that runs code, and whether the user has agreed to it as it stands. */
export interface ConsentItem {
  kind: "plugin" | "config" | "command" | "address";
  name: string;
  detail: string;
  digest: string;
  granted: boolean;
}

export type Notice =
  | { type: "warning"; text: string }
  | { type: "info"; text: string }
  /** The state of one piece of long work; null text clears it. */
  | { type: "progress"; key: string; text: string | null };

export interface Logger {
  debug(details: object, message: string): void;
}

export interface Host extends Caller {
  /** The distribution's binary, for messages. */
  bin: string;
  /** The folder of the package that holds that binary. */
  distribution: string | undefined;
  cwd: string;
  /** The top of the checkout that holds `cwd`, or `cwd` outside git. */
  root: string;
  /** The main checkout. It differs from `root` in a linked worktree. */
  mainRoot: string;
  env: Environment;
  /** Nobody typed the command: it comes from a hook, a schedule or a tool call. */
  unattended: boolean;
  config: Config;
  /** The project's config file, if it has one. */
  configFile: string | undefined;
  ledger: Ledger;
  hooks: Hooks;
  log: Logger;
  /** Aborted when the user interrupts. */
  signal: AbortSignal;
  plugins: readonly Plugin[];
  problems: readonly PluginProblem[];
  consent: {
    items(): ConsentItem[];
    has(digest: string): boolean;
    grant(items: ConsentItem[]): void;
    revoke(): void;
  };
  notify(notice: Notice): void;
  /** Present when the caller has piped something in. */
  stdin?: () => AsyncIterable<Uint8Array>;
  /** Creates and returns a folder under `.bundlebox/var`, which is private and ignores itself. */
  stateFolder(...segments: string[]): string;
  /** The same under `.bundlebox/out`, for files that people and agents read. Each worktree has its own. */
  outFolder(...segments: string[]): string;
  list<Kind extends keyof Kinds | "adapters" | "skills" | "tools">(
    kind: Kind,
  ): (NonNullable<Manifest[Kind]>[string] & { name: string; plugin: string })[];
  /** Imports one entry file. */
  load<Kind extends keyof Kinds>(kind: Kind, name: string): Promise<Kinds[Kind]>;
  load<Part extends keyof Adapter>(kind: "adapters", name: string, part: Part): Promise<Adapter[Part]>;
}
