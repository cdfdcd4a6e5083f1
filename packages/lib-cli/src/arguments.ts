import {
  type AnyCommand,
  type Field,
  type Fields,
  flagOf,
  fromText,
  type Host,
  suggest,
  UserError,
} from "@bundlebox/core";
import parser from "yargs-parser";

export const GLOBAL_FLAGS = {
  cwd: { type: "string", summary: "Run as if started in this folder" },
  json: { type: "boolean", summary: "Print the result as one JSON object" },
  quiet: { type: "boolean", summary: "Print no progress" },
  debug: { type: "boolean", summary: "Print logs and stack traces" },
  help: { type: "boolean", summary: "Show help" },
  version: { type: "boolean", summary: "Show the version" },
} as const satisfies Fields;

const APPLY_FLAG: Fields = {
  apply: { type: "boolean", summary: "Carry out the plan instead of only showing it" },
};

/** Results are always recorded, so this is accepted and changes nothing. */
const ACCEPTED_FLAGS: Fields = { write: { type: "boolean", summary: "" } };

const STRICT_TEXT = {
  "camel-case-expansion": false,
  "dot-notation": false,
  "greedy-arrays": false,
  "parse-numbers": false,
  "parse-positional-numbers": false,
  "strip-aliased": true,
} as const;

export interface Globals {
  cwd: string | undefined;
  json: boolean;
  quiet: boolean;
  debug: boolean;
  help: boolean;
  version: boolean;
  /** What is left: the command's name first, then its own arguments. */
  words: string[];
}

export function parseGlobals(argv: string[]): Globals {
  const parsed = parseWith(GLOBAL_FLAGS, argv, {
    "unknown-options-as-args": true,
    "duplicate-arguments-array": false,
  });
  return {
    cwd: parsed.cwd as string | undefined,
    json: parsed.json === true,
    quiet: parsed.quiet === true,
    debug: parsed.debug === true,
    help: parsed.help === true,
    version: parsed.version === true,
    words: parsed._.map(String),
  };
}

/** Picks the command with the longest name that the words start with. */
export function matchCommand(host: Host, words: string[]): { name: string; wordCount: number } {
  const spellings = host
    .list("commands")
    .flatMap(({ name, aliases = [] }) =>
      [name, ...aliases].map((spelling) => ({ name, parts: spelling.split(" ") })),
    )
    .toSorted((a, b) => b.parts.length - a.parts.length);
  const match = spellings.find(({ parts }) => parts.every((part, index) => words[index] === part));
  if (match) return { name: match.name, wordCount: match.parts.length };

  const subcommands = subcommandsOf(host, words[0] ?? "");
  if (subcommands.length > 0 && (words[1] ?? "-").startsWith("-"))
    throw new UserError(`"${words[0]}" needs a second word.`, `Use one of: ${subcommands.join(", ")}.`);
  const typed = words.slice(0, subcommands.length > 0 ? 2 : 1).join(" ");
  const fix = suggest(
    typed,
    spellings.map(({ parts }) => parts.join(" ")),
  );
  throw new UserError(
    `There is no command "${typed}".`,
    fix.startsWith("Did") ? fix : `Run "${host.bin} --help" for the list.`,
  );
}

export function subcommandsOf(host: Host, word: string): string[] {
  return host
    .list("commands")
    .flatMap(({ name }) => (name.startsWith(`${word} `) ? name.slice(word.length + 1) : []));
}

/** Every flag that a command shows in help and completion. */
export function flagsOf(command: AnyCommand): Fields {
  const own = Object.entries(command.input ?? {}).filter(([, field]) => !field.positional);
  const needsApply = "plan" in command && !command.atOnce;
  return { ...Object.fromEntries(own), ...(needsApply && APPLY_FLAG) };
}

/** The input that takes the command line's remaining words, with its key. */
export function positionalOf(command: AnyCommand): [string, Field] | undefined {
  return Object.entries(command.input ?? {}).find(([, field]) => field.positional);
}

export function parseInput(
  host: Host,
  command: AnyCommand,
  argv: string[],
  wordCount: number,
): { input: Record<string, unknown>; apply: boolean } {
  const own = flagsOf(command);
  const fields: Fields = { ...GLOBAL_FLAGS, ...ACCEPTED_FLAGS, ...("plan" in command && APPLY_FLAG), ...own };
  const { _: words, ...flags } = parseWith(fields, argv, {});
  const keyByFlag = new Map(Object.keys(fields).map((key) => [flagOf(key), key]));

  const input: Record<string, unknown> = {};
  for (const [typed, value] of Object.entries(flags)) {
    const flag = `--${typed}`;
    const key = keyByFlag.get(flag);
    if (key === undefined) {
      const valid = Object.keys({ ...own, ...GLOBAL_FLAGS }).map(flagOf);
      const fix = typed.length === 1 ? 'Put "--" before text that starts with a dash.' : suggest(flag, valid);
      throw new UserError(`This command has no flag ${typed.length === 1 ? flag.slice(1) : flag}.`, fix);
    }
    const field = command.input?.[key];
    if (field) input[key] = valueOf(field, flag, [value].flat());
  }

  const rest = words.slice(wordCount).map(String);
  const [key, field] = positionalOf(command) ?? [];
  if (rest.length > 0 && key && field)
    input[key] = field.type === "list" ? rest : fromText(field, rest.join(" "));
  else if (rest[0] !== undefined) {
    const subcommands = subcommandsOf(host, String(words[0]));
    const fix = subcommands.length > 0 ? suggest(rest[0], subcommands) : "Add --help to see what it takes.";
    throw new UserError(`"${rest[0]}" was not expected here.`, fix);
  }
  return { input, apply: [flags.apply].flat().at(-1) === true };
}

function valueOf(field: Field, flag: string, given: unknown[]): unknown {
  if (field.type === "boolean") return given.at(-1);
  if (given.some((value) => typeof value !== "string" || value === "")) {
    throw new UserError(`${flag} needs a value.`, `${field.summary}.`);
  }
  const texts = given as string[];
  if (field.type !== "list") return fromText(field, texts.at(-1) ?? "");
  return field.commas ? texts.flatMap((text) => fromText(field, text)) : texts;
}

function parseWith(
  fields: Fields,
  argv: string[],
  configuration: Partial<parser.Configuration>,
): parser.Arguments {
  const named = (isSwitch: boolean): string[] =>
    Object.entries(fields).flatMap(([key, { type }]) =>
      (type === "boolean") === isSwitch ? flagOf(key).slice(2) : [],
    );
  // Words with a space in them are text even after a dash, as a task that opens with a bullet is. So is a lone dash.
  const shielded = argv.map((word) => (/^-(?:[^=]*\s|$)/.test(word) ? `\0${word}` : word));
  const parsed = parser(shielded, {
    boolean: named(true),
    string: named(false),
    alias: { help: "h" },
    configuration: { ...STRICT_TEXT, ...configuration },
  });
  const unshield = (_key: string, value: unknown): unknown =>
    typeof value === "string" && value.startsWith("\0") ? value.slice(1) : value;
  return JSON.parse(JSON.stringify(parsed), unshield) as parser.Arguments;
}
