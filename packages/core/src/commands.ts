import fs from "node:fs";
import path from "node:path";
import type { AnyCommand, Caller, Effect } from "./contract/command.ts";
import type { Host } from "./contract/host.ts";
import { UserError } from "./errors.ts";
import { checkFields, defaultsOf } from "./fields.ts";
import { loadTaps } from "./plugins/hooks.ts";
import { JUDGING_HOOKS } from "./plugins/manifest.ts";

const EFFECTS: readonly Effect[] = ["read", "exec", "write", "spend"];

interface Limits {
  /** Nobody typed the command: it comes from a hook, a schedule or a tool call. */
  unattended: boolean;
  /** The command that is making the call, and the most that it may do. */
  caller?: { name: string; may: Effect };
}

/** The one door to every command, and so the place where effects are enforced. */
export function createCaller(host: () => Host, limits: Limits): Caller {
  const isPresent = (name: string): boolean =>
    host()
      .list("commands")
      .some((entry) => entry.name === name);

  /** A command sees a host whose own calls can do no more than it may. */
  const hostFor = (name: string, may: Effect): Host => ({
    ...host(),
    ...createCaller(host, { ...limits, caller: { name, may } }),
  });

  const permit = async (name: string, effect: Effect): Promise<void> => {
    const { caller, unattended } = limits;
    if (caller && EFFECTS.indexOf(effect) > EFFECTS.indexOf(caller.may)) {
      throw new UserError(
        `"${caller.name}" may only ${caller.may}, and "${name}" would ${effect}.`,
        `Declare the effect "${effect}" on "${caller.name}", and make the call when it applies its plan.`,
      );
    }
    if (unattended && effect === "spend") {
      throw new UserError(`"${name}" starts a model, which is never done unattended.`, "Run it yourself.");
    }
    const { bin, consent, ledger, root } = host();
    if (
      unattended &&
      effect === "exec" &&
      consent.items().some((item) => item.kind === "config" && !item.granted)
    ) {
      throw new UserError(
        `"${name}" would run this repository's commands, which have no consent.`,
        `Run "${bin} trust --apply".`,
      );
    }
    if (effect === "spend") {
      // A command that can start outside a repository keeps its records elsewhere.
      if (fs.existsSync(path.join(root, ".git"))) ledger.require("writable");
      for (const hook of JUDGING_HOOKS) await loadTaps(hook, host());
    }
  };

  const call = async (
    name: string,
    given: Record<string, unknown> = {},
    options: { apply?: boolean; onPlan?: (plan: unknown) => void } = {},
  ): Promise<unknown> => {
    const command = await host().load("commands", name);
    const entry = host()
      .list("commands")
      .find((candidate) => candidate.name === name);
    const absent = entry?.requires?.find((required) => !isPresent(required));
    if (absent)
      throw new UserError(`"${name}" needs the command "${absent}".`, "Install the plugin that provides it.");
    const input = checkInput(name, command, given) as never;
    host().log.debug({ command: name, effect: command.effect }, "calling");

    if (!("plan" in command)) {
      await permit(name, command.effect);
      return command.run(input, hostFor(name, command.effect));
    }
    const plan = await command.plan(input, hostFor(name, "read"));
    const claimed = command.effectOf?.(plan) ?? command.effect;
    const effect = EFFECTS.find((each) => each === claimed || each === command.effect) ?? command.effect;
    if (!options.apply && !command.atOnce && effect !== "read") return plan;
    await permit(name, effect);
    options.onPlan?.(plan);
    return command.apply(plan, hostFor(name, effect));
  };

  return {
    call,
    callIfPresent: async (name: string, input?: Record<string, unknown>) =>
      isPresent(name) ? call(name, input) : "unknown",
  } as Caller;
}

export function checkInput(
  name: string,
  command: AnyCommand,
  given: Record<string, unknown>,
): Record<string, unknown> {
  const isPlanned = command.effect === "write" || command.effect === "spend";
  if (!EFFECTS.includes(command.effect) || isPlanned !== "plan" in command) {
    throw new UserError(
      `The command "${name}" is not well formed.`,
      'A "read" or "exec" command has run(); a "write" or "spend" command has plan() and apply().',
    );
  }
  const fields = command.input ?? {};
  const describe = ([key = ""]: string[]): string => (fields[key]?.positional ? `<${key}>` : flagOf(key));
  const input = { ...defaultsOf(fields), ...checkFields(fields, given, describe) };
  for (const [key, field] of Object.entries(fields)) {
    if (field.required && input[key] === undefined) {
      throw new UserError(`"${name}" needs ${describe([key])}.`, `${field.summary}.`);
    }
  }
  return input;
}

/** The flag for an input key: `maxParallel` is `--max-parallel`. */
export function flagOf(key: string): string {
  return `--${key.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}
