import fs from "node:fs";
import path from "node:path";
import { type Host, type Plugin, UserError } from "@bundlebox/core";
import { readPackage } from "@bundlebox/core/internal";
import { npm, pluginsFolder } from "./npm.ts";

/**
 * Installs into a scratch folder first, so that a package which is no plugin, or a broken update, changes nothing.
 * Its install scripts run only once it has shown a manifest.
 */
export async function install(host: Host, source: string): Promise<Plugin> {
  const folder = pluginsFolder(host);
  fs.mkdirSync(folder, { recursive: true });
  const trial = fs.mkdtempSync(`${folder}-trial-`);
  try {
    await npm(host, ["install", "--prefix", trial, "--ignore-scripts", "--", source]);
    const [name = ""] = readPackage(trial, "user").dependencies;
    const { name: own } = pluginIn(path.join(trial, "node_modules", name));
    const rival = host.plugins.find((each) => each.name === own && each.source === "distribution");
    if (rival) throw new UserError(`${host.bin} comes with ${own} already.`, "Give yours another name.");
    await npm(host, ["install", "--", source]);
    return pluginIn(path.join(folder, "node_modules", name));
  } finally {
    fs.rmSync(trial, { recursive: true, force: true });
  }
}

export function pluginIn(folder: string): Plugin {
  const { name, plugin, problem } = readPackage(folder, "user");
  if (plugin) return plugin;
  throw new UserError(
    problem?.message ?? `${name} is not a plugin: its package.json has no "bundlebox" manifest.`,
    problem?.fix ?? "Nothing was changed.",
  );
}
