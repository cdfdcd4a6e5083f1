import {
  type AnyCommand,
  type CommandEntry,
  type Effect,
  type Field,
  type Fields,
  flagOf,
  type Host,
  type View,
} from "@bundlebox/core";
import { indent, table } from "@bundlebox/lib-text";
import { flagsOf, GLOBAL_FLAGS, positionalOf, subcommandsOf } from "./arguments.ts";

const GROUP_ORDER = [
  "Work",
  "Review",
  "Verdicts",
  "Ship",
  "Find",
  "Plan",
  "Index",
  "Running system",
  "Automate",
  "Measure",
  "Talk",
  "Agents",
  "Set up",
];

const EFFECT_NOTES: Record<Effect, string> = {
  read: "It changes nothing of yours and runs none of the project's code.",
  exec: "It runs the project's commands.",
  write: "It changes your files or git state.",
  spend: "It starts a model, and only with --apply.",
};

/** A line for each verb. It is built from manifests alone: no plugin is imported. */
export function overview(host: Host, description: string, view: View): string {
  const commands = [
    ...host.list("commands"),
    { name: "completion", summary: "Print the completion script for bash, zsh or fish", group: "Set up" },
  ] as (CommandEntry & { name: string })[];
  const verbs = [...new Set(commands.map(({ name }) => verbOf(name)))].map((verb) => {
    const own = commands.filter(({ name }) => verbOf(name) === verb);
    const bare = own.find(({ name, aliases }) => name === verb || aliases?.includes(verb));
    const { summary = "", group = "More" } = bare ?? own[0] ?? {};
    const about = host.plugins.map(({ manifest }) => manifest.verbs?.[verb]?.summary).find(Boolean);
    return { name: own.length > 1 ? `${verb} …` : (own[0]?.name ?? verb), summary: about ?? summary, group };
  });
  const width = Math.max(...verbs.map(({ name }) => name.length), "--version".length);

  const sections = [...new Set([...GROUP_ORDER, ...verbs.map(({ group }) => group)])].flatMap((group) => {
    const rows = verbs.filter((verb) => verb.group === group);
    if (rows.length === 0) return [];
    return `${view.bold(group)}\n${indent(table(rows.map(({ name, summary }) => [name.padEnd(width), summary])))}`;
  });
  const flags = Object.entries(GLOBAL_FLAGS).map(([key, { summary }]) => [
    flagOf(key).padEnd(width),
    summary,
  ]);
  return [
    description,
    `Usage: ${host.bin} <command> [options]`,
    ...sections,
    `${view.bold("Every command takes")}\n${indent(table(flags))}`,
    `Run "${host.bin} <command> --help" for its options, and where it has "…", for its commands.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function verbOf(name: string): string {
  return name.split(" ", 1)[0] ?? name;
}

/** Every command under one word, or "" where that word has none. */
export function verbHelp(host: Host, verb: string, view: View): string {
  const rows = host
    .list("commands")
    .flatMap(({ name, summary }) => (name.startsWith(`${verb} `) ? [[`${host.bin} ${name}`, summary]] : []));
  return rows.length > 0 ? `${view.bold("Commands")}\n${indent(table(rows))}` : "";
}

/** The rest of yargs costs more to load than most commands take, so only help pays for it. */
export async function commandHelp(host: Host, name: string, width: number): Promise<string> {
  const [{ default: yargs }, command] = await Promise.all([import("yargs"), host.load("commands", name)]);
  const summary = host.list("commands").find((entry) => entry.name === name)?.summary;
  const [key, field] = positionalOf(command) ?? [];
  const word = `${key}${field?.type === "list" ? "..." : ""}`;
  const positional = field ? ` ${field.required ? `<${word}>` : `[${word}]`}` : "";
  const related = subcommandsOf(host, verbOf(name)).map((sub) => `${verbOf(name)} ${sub}`);

  const usage = [`${host.bin} ${name}${positional} [options]`, `${summary}. ${effectNote(command)}`];
  if (field) usage.push(`${key}: ${field.summary}`);
  const help = yargs([]).detectLocale(false).help(false).version(false).wrap(width).usage(usage.join("\n\n"));
  const addOptions = (fields: Fields, group: string): void => {
    for (const [flagKey, flag] of Object.entries(fields))
      help.option(flagOf(flagKey).slice(2), { ...optionOf(flag), group });
  };
  addOptions(flagsOf(command), "Options:");
  addOptions(GLOBAL_FLAGS, "Every command takes:");
  const others = related.filter((other) => other !== name);
  if (others.length > 0) help.epilogue(`See also: ${others.join(", ")}`);
  return help.getHelp();
}

function effectNote(command: AnyCommand): string {
  if ("effectOf" in command) return "If it would do more than read, it shows its plan and needs --apply.";
  if (command.effect === "spend" && command.atOnce) return "It may start a model, with no --apply.";
  return EFFECT_NOTES[command.effect];
}

function optionOf({ type, summary, choices, default: fallback }: Field): object {
  const yargsType = { integer: "number", list: "array" }[type as string] ?? type;
  const isWorthShowing = fallback !== undefined && fallback !== false && String(fallback) !== "";
  return {
    type: yargsType,
    describe: summary,
    ...(choices && { choices }),
    ...(isWorthShowing && { default: fallback }),
  };
}
