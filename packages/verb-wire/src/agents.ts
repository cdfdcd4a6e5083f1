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
export function describeAgents(host: Host, { root, home }: Site): Promise<Agent[]> {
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

function ownText(file: string): string | undefined {
  const text = readFile(file, false);
  const paired = text?.includes("bundlebox:start") && text.includes("bundlebox:end");
  const own =
    text && paired ? block.strip(text, { type: "block", file, text: "", comment: "html" }).text : text;
  return own === "" && text !== "" ? undefined : own;
}
