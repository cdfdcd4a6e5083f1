import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { type AgentFiles, type Host, suggest, UserError } from "@bundlebox/core";
import { findPlaces } from "@bundlebox/core/internal";
import { findProgram } from "@bundlebox/lib-process";
import { commandsFor } from "./commands.ts";
import { readFile, realPathOf } from "./disk.ts";
import { block } from "./formats/text.ts";

/** A checkout, or with no `root`, the user's own files. */
export interface Site {
  root: string | undefined;
  home: string;
  bundleboxHome: string;
}

export interface Agent extends AgentFiles {
  name: string;
  isFound: boolean;
  hookCommand: string;
}

export function siteOf(host: Host, isGlobal: boolean): Site {
  if (!isGlobal && !fs.existsSync(path.join(host.root, ".git"))) {
    throw new UserError(
      `${host.root} is not in a git repository.`,
      "Point --cwd at one, or use --global for every project.",
    );
  }
  const home = host.env.HOME || os.homedir();
  return { root: isGlobal ? undefined : host.root, home, bundleboxHome: findPlaces(host.cwd, host.env).home };
}

/** Every agent that can be wired, with its files by their real paths. */
export function describeAgents(
  host: Host,
  { root, home }: Site,
  predatesUs: (file: string) => boolean,
): Promise<Agent[]> {
  const ownText = (file: string): string | undefined => textWithoutUs(file, predatesUs);
  const adapters = host.list("adapters").filter(({ wiring }) => wiring);
  return Promise.all(
    adapters.map(async ({ name }) => {
      const { signs, files } = await host.load("adapters", name, "wiring");
      const commands = commandsFor(host, name, root === undefined);
      const described = files({ root, home, env: host.env, ownText, ...commands });
      const isFound =
        signs.programs.some((program) => findProgram(program, host.env)) ||
        signs.paths.some((sign) => [root ?? home, home].some((top) => fs.existsSync(path.join(top, sign))));
      const real = (paths: string[] = []): string[] => [...new Set(paths.map(realPathOf))];
      return {
        ...described,
        instructions: real(described.instructions),
        // A link to the file that the agent does load hides nothing.
        shadowing: real(described.shadowing).filter((file) => !real(described.instructions).includes(file)),
        skills: real(described.skills),
        name,
        isFound,
        hookCommand: commands.hook.command,
      };
    }),
  );
}

export function checkNames(names: string[], agents: Agent[]): void {
  const valid = agents.map(({ name }) => name);
  const unknown = names.find((name) => name !== "auto" && !valid.includes(name));
  if (unknown) throw new UserError(`There is no agent "${unknown}" to wire.`, suggest(unknown, valid));
}

/** It needs nothing but instructions. */
export function isPlain({ hooks, settings, skills }: Agent): boolean {
  return hooks.length + settings.length + skills.length === 0;
}

/** The files for hooks and servers, which hold this machine's paths. */
export function ownFiles(agents: Agent[]): string[] {
  const edits = agents.flatMap(({ hooks, settings }) => [...hooks, ...settings]);
  return [...new Set(edits.map(({ file }) => realPathOf(file)))];
}

/** A cloned repository could link one of these names to any file of the user's, or to git's own. */
export function isInside({ root }: Site, file: string): boolean {
  if (root === undefined) return true;
  const relative = path.relative(root, file);
  return !path.isAbsolute(relative) && !["..", ".git"].includes(relative.split(path.sep)[0] ?? "");
}

/** The same before and after wiring, or each run would choose other files. */
function textWithoutUs(file: string, predatesUs: (file: string) => boolean): string | undefined {
  const text = readFile(file, false);
  const paired = text?.includes("bundlebox:start") && text.includes("bundlebox:end");
  const own =
    text && paired ? block.strip(text, { type: "block", file, text: "", comment: "html" }).text : text;
  if (own === text || own?.trim()) return own;
  return predatesUs(realPathOf(file)) ? own : undefined;
}
