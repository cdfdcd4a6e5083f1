import type { Manifest } from "@bundlebox/lib-deps";
import { stringsIn, tableAt } from "@bundlebox/lib-detect";
import { COMMANDS, SYSTEM_COMMANDS } from "./known.ts";

const COMMAND_START =
  /(?:^|[&|;(]\s*)(?:\w+=\S*\s+|(?:npx|cross-env|pnpm exec|yarn exec)\s+(?:-\S+\s+)*)*([a-z][\w-]*)(?![\w=./:-])/g;

/** What a package's commands are likely to be called, where nothing says. */
export function likelyCommands(name: string): string[] {
  const [, scope, bare = name] = /^(?:@([^/]+)\/)?(.+)$/.exec(name) ?? [];
  const stem = /^(?:cli|core|bin)$/.test(bare) && scope ? scope : bare.replace(/-(?:cli|bin)$|^node-/, "");
  return [...new Set([stem, bare === "core" || bare === "cli" ? stem : bare, ...(COMMANDS.get(name) ?? [])])];
}

/** The commands that a package's scripts start, other than the system's. */
export function commandsRunBy({ data }: Manifest): string[] {
  const scripts = stringsIn([data.scripts, data["lint-staged"], tableAt(data.husky).hooks]);
  return scripts
    .flatMap((script) =>
      Array.from(
        script.replaceAll(/"[^"]*"|'[^']*'/g, "").matchAll(COMMAND_START),
        ([, command = ""]) => command,
      ),
    )
    .filter((command) => !SYSTEM_COMMANDS.test(command));
}
