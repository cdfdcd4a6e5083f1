import fs from "node:fs";
import path from "node:path";
import { type PlannedCommand, UserError } from "@bundlebox/core";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { install } from "./install.ts";
import { pluginsFolder } from "./npm.ts";
import { describeProvided, providedBy, type Provides } from "./provided.ts";
import { commandOfServer } from "./servers/settings.ts";

const input = {
  source: {
    type: "string",
    positional: true,
    required: true,
    summary: "An npm name, a git URL, a ./folder or ./tarball, or mcp:NAME for a server in plugins.servers",
  },
} as const;

interface Adding {
  source: string;
  into: string;
  /** Set for an MCP server. */
  server?: { name: string; command: string };
}

const command: PlannedCommand<typeof input, Adding, { name: string; version: string; provides: Provides }> = {
  effect: "write",
  input,

  plan({ source }, host) {
    const into = pluginsFolder(host);
    const name = /^mcp:(.*)/s.exec(source)?.[1];
    if (name !== undefined) return { source, into, server: { name, command: commandOfServer(host, name) } };
    const local = path.resolve(host.cwd, source.replace(/^file:/, ""));
    const isPath = namesPath(source);
    if (isPath && !fs.existsSync(local)) throw new UserError(`There is no ${local}.`, "Check the path.");
    // npm would fetch a stranger's package of that name.
    if (!isPath && fs.existsSync(path.join(local, "package.json")))
      throw new UserError(
        `"${source}" is both a folder here and a name to fetch.`,
        `Write ./${source} for the folder, or run this elsewhere.`,
      );
    return { source: isPath ? local : source, into };
  },
  renderPlan: ({ source, into, server }) =>
    server
      ? `To start "${maskSecrets(server.command)}", and make each of its tools a command in ${into}.`
      : `To install ${maskSecrets(source)} into ${into} with npm. A plugin and its install scripts run as you.`,
  nextAfterPlan: () => "plugins add … --apply",

  async apply({ source, server }, host) {
    const { name, version, manifest } = server
      ? await (await import("./servers/wrap.ts")).wrapServer(host, server)
      : await install(host, source);
    return { name, version, provides: providedBy(manifest) };
  },
  render: ({ name, version, provides }, view) =>
    `Added ${view.bold(name)} ${version} (${describeProvided(provides)}).`,
  next: () => "plugins list",
};

function namesPath(source: string): boolean {
  const isUrl = /^\w+(?:\+\w+)?:\/\//.test(source);
  return !isUrl && (path.isAbsolute(source) || /^(?:\.|file:)|\.(?:tgz|tar\.gz)$/.test(source));
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "plugins add": typeof command;
  }
}
