import { type ConsentItem, type Effect, type Host, UserError } from "@bundlebox/core";
import { parseInput } from "@bundlebox/lib-cli/internal";

interface Stage {
  verb: string;
  args: string[];
  effect: Effect | null;
}

/** What stages run in their turn: the config's commands, and scripts. */
export async function consentsBehind(host: Host, stages: Stage[]): Promise<ConsentItem[]> {
  const runsCommands = stages.some(({ effect }) => effect === "exec");
  const config = host.consent.items().filter(({ kind }) => runsCommands && kind === "config");
  const scriptStages = stages.filter(({ verb }) => verb === "scripts run");
  const tags = await Promise.all(scriptStages.map((stage) => tagOf(host, stage)));
  const offered = tags.length > 0 ? await host.hooks.collect("consent", {}) : [];
  const scripts = tags.map((tag) => {
    const item = offered.find(({ name }) => name === `script ${tag}`);
    if (item) return item;
    throw new UserError(`No script "${tag}" is marked to run unattended.`, 'Give it "@safe true".');
  });
  return [...config, ...scripts];
}

/** Flags may come before it. */
async function tagOf(host: Host, { verb, args }: Stage): Promise<string> {
  const { words } = parseInput(host, await host.load("commands", verb), args, 0).input;
  const [tag = ""] = words as string[];
  return tag.toLowerCase();
}
