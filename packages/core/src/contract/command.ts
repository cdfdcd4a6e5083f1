import type { Host } from "./host.ts";

/** One input of a command, or one config key. It is data, so flags, checks and docs all come from it. */
export interface Field {
  type: "string" | "integer" | "number" | "boolean" | "list" | "map" | "object";
  summary: string;
  default?: unknown;
  required?: boolean;
  choices?: readonly string[];
  min?: number;
  max?: number;
  /** The type of a map's values. */
  values?: Field;
  /** An object's keys. */
  fields?: Fields;
  /** Takes the command line's remaining words. */
  positional?: boolean;
  /** Lets a list be written as `a,b`. */
  commas?: boolean;
  /** Marks config that names a command or an endpoint. */
  consent?: boolean;
  /** For a config key: what `onboard` asks. */
  question?: string;
}

export type Fields = Readonly<Record<string, Field>>;

type ValueOf<F extends Field> = F extends { choices: readonly (infer Choice)[] }
  ? F["type"] extends "list"
    ? Choice[]
    : Choice
  : {
      string: string;
      integer: number;
      number: number;
      boolean: boolean;
      list: string[];
      map: Record<string, unknown>;
      object: Record<string, unknown>;
    }[F["type"]];

/** What a command's function receives: defaults are filled in. */
export type InputOf<S extends Fields> = {
  [K in keyof S]: S[K] extends { default: unknown } | { required: true }
    ? ValueOf<S[K]>
    : ValueOf<S[K]> | undefined;
};

/** What a renderer may use. Strings in the data it is given are already free of terminal escapes. */
export interface View {
  /** The distribution's binary, such as `bb`. */
  bin: string;
  bold(text: string): string;
  dim(text: string): string;
  good(text: string): string;
  warn(text: string): string;
  bad(text: string): string;
}

export type Effect = "read" | "exec" | "write" | "spend";

interface Outcome<Data> {
  render(result: Data, view: View): string;
  /** The natural next command, without the binary's name. */
  next?(result: Data): string | undefined;
  /** 1 for a red result, 2 for a missing prerequisite. Defaults to 0. A wrapper passes on its command's. */
  exitCode?(result: Data): number;
  /** Set on a service, for which a signal is the usual way to end and no interruption. */
  endsBySignal?: boolean;
}

/** `read` changes at most our own ledger and caches; `exec` runs the project's commands. */
export interface Command<S extends Fields = Fields, Result = unknown> extends Outcome<Result> {
  effect: "read" | "exec";
  input?: S;
  run(input: InputOf<S>, host: Host): Result | Promise<Result>;
}

/** `write` changes the user's files or git state; `spend` starts a model. `apply` needs `--apply`. */
export interface PlannedCommand<
  S extends Fields = Fields,
  Planned = unknown,
  Result = unknown,
> extends Outcome<Result> {
  effect: "write" | "spend";
  input?: S;
  /** Acts without `--apply`: for a command that only writes one file of ours, or that one starts in order to talk to a model. */
  atOnce?: boolean;
  /** The most that one plan does, where that can be less than `effect`. A plan that only reads needs no `--apply`. */
  effectOf?(plan: Planned): Effect;
  plan(input: InputOf<S>, host: Host): Planned | Promise<Planned>;
  renderPlan(plan: Planned, view: View): string;
  /** The command that carries the plan out, or undefined when there is nothing to do. */
  nextAfterPlan?(plan: Planned): string | undefined;
  apply(plan: Planned, host: Host): Result | Promise<Result>;
}

export type AnyCommand = Command | PlannedCommand;

/** Each verb adds its commands here, by module augmentation, to type `host.call`. */
export interface Commands {}

type CommandName = keyof Commands | (string & {});
type Definition<Name> = Name extends keyof Commands ? Commands[Name] : never;

type CallInput<Name> = [Definition<Name>] extends [never]
  ? Record<string, unknown>
  : Definition<Name> extends { input?: infer S extends Fields }
    ? Partial<InputOf<S>>
    : never;

type CallResult<Name, Apply> = [Definition<Name>] extends [never]
  ? unknown
  : Definition<Name> extends { run(...input: never[]): infer Result }
    ? Awaited<Result>
    : Definition<Name> extends {
          plan(...input: never[]): infer Planned;
          apply(...plan: never[]): infer Result;
        }
      ? Apply extends true
        ? Awaited<Result>
        : Awaited<Planned>
      : never;

export interface Caller {
  /** Runs a command. A `write` or `spend` command returns its plan unless `apply` is set. */
  call<Name extends CommandName, Apply extends boolean = false>(
    name: Name,
    input?: CallInput<Name>,
    options?: { apply?: Apply; onPlan?: (plan: unknown) => void },
  ): Promise<CallResult<Name, Apply>>;
  /** As `call`, for a command that the manifest lists as optional. */
  callIfPresent<Name extends CommandName>(
    name: Name,
    input?: CallInput<Name>,
  ): Promise<CallResult<Name, false> | "unknown">;
}
