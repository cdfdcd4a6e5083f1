import fs from "node:fs";
import path from "node:path";
import { type Host, UserError } from "@bundlebox/core";

declare module "@bundlebox/core" {
  interface Config {
    plugins: { servers: Record<string, string> };
  }
}

/** Marks a plugin that was generated from a server's tools, and so may be replaced or deleted. */
export const WRAPPER_MARK = ".generated";

export function isWrapper(folder: string): boolean {
  return fs.existsSync(path.join(folder, WRAPPER_MARK));
}

export function commandOfServer({ config: { plugins }, consent, bin }: Host, name: string): string {
  if (!/^[a-z][a-z\d-]*$/.test(name))
    throw new UserError(`"${name}" cannot name a server.`, "Use lower-case letters, digits and dashes.");
  const command = Object.hasOwn(plugins.servers, name) ? plugins.servers[name] : undefined;
  if (!command)
    throw new UserError(
      `plugins.servers has no "${name}".`,
      `Run: ${bin} onboard set plugins.servers.${name}="COMMAND" --apply`,
    );
  if (consent.items().some((item) => item.name === "plugins.servers" && !item.granted))
    throw new UserError(
      "This repository's config sets plugins.servers, with no consent of yours.",
      `Read it with "${bin} trust", and agree with "${bin} trust --apply".`,
    );
  return command;
}
