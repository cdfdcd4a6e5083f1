import { posix } from "node:path";
import type { ProjectView } from "@bundlebox/core";
import { foldersAbove } from "@bundlebox/lib-deps";
import { type Entry, wordPattern } from "./search.ts";

const COMMANDS: Record<string, Record<string, string>> = {
  "package.json": {
    "pnpm-lock.yaml": "pnpm remove",
    "yarn.lock": "yarn remove",
    "package-lock.json": "npm uninstall",
    "npm-shrinkwrap.json": "npm uninstall",
    "bun.lock": "bun remove",
    "bun.lockb": "bun remove",
    "deno.lock": "deno remove",
    "rush.json": "rush remove --package",
  },
  "pyproject.toml": {
    "uv.lock": "uv remove",
    "poetry.lock": "poetry remove",
    "pdm.lock": "pdm remove",
    "pixi.lock": "pixi remove --pypi",
  },
  "Cargo.toml": { "Cargo.lock": "cargo remove" },
};
const OPAQUE = /^(?:bun\.lockb|rush\.json)$/;

const quoted = (word: string): string =>
  /^[\w@][\w@./-]*$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;

/** The package manager's command, where deleting the entry by hand would leave a lockfile out of step. */
export async function removalCommand(project: ProjectView, entry: Entry): Promise<string | undefined> {
  const { path, name, place, lockedAs = name } = entry;
  const [folder, manifest] = [posix.dirname(path), posix.basename(path)];
  const inFolder = (command: string): string =>
    folder === "." ? command : `cd ${quoted(folder)} && ${command}`;
  if (manifest === "go.mod") return inFolder("go mod tidy");
  if (typeof place === "number" || place[0] === "workspace") return undefined;

  for (const above of foldersAbove(folder)) {
    for (const [lockfile, command] of Object.entries(COMMANDS[manifest] ?? {})) {
      if (!project.exists(posix.join(above, lockfile))) continue;
      const text = OPAQUE.test(lockfile)
        ? undefined
        : (await project.read(posix.join(above, lockfile)))?.text;
      // An entry that was never locked leaves nothing behind.
      if (
        text !== undefined &&
        !wordPattern(lockedAs.replaceAll(/[_.]/g, "-"), "i").test(text.replaceAll(/[_.]/g, "-"))
      )
        continue;
      const kind = /^(dev|build)[-_]/.exec(String(place.at(-2)))?.[1];
      const flags =
        manifest === "Cargo.toml"
          ? [
              ...(kind ? [`--${kind}`] : []),
              ...(place[0] === "target" ? ["--target", quoted(String(place[1]))] : []),
            ]
          : [];
      return inFolder([command, ...flags, quoted(name)].join(" "));
    }
  }
  return undefined;
}
