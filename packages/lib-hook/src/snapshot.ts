// What a host would work out at its start, saved with the stamps of the files that it came from.
// It names files to load, so it is kept in the user's own folder, where no repository can plant one.
import fs from "node:fs";
import path from "node:path";
import type { Bundlebox, Config, Environment, TapEntry } from "@bundlebox/core";
import { calibrationFile, inDeclaredOrder, type Places } from "@bundlebox/core/internal";
import { fingerprint, readData, replaceFile } from "@bundlebox/lib-files";

export interface Snapshot {
  key: string;
  inputs: string[];
  stamps: string;
  bin: string;
  config: Config;
  /** The entry file of each adapter's `events`. */
  events: Record<string, string>;
  taps: (TapEntry & { plugin: string })[];
}

const CONFIG_NAMES = ["config.json", "config.jsonc", "config.yaml", "config.yml"];

export async function startHost(distribution: string, cwd: string, env: Environment): Promise<Bundlebox> {
  const { createBundlebox } = await import("@bundlebox/core");
  const [bin] = Object.keys(readData<{ bin?: object }>(path.join(distribution, "package.json"))?.bin ?? {});
  return createBundlebox({ distribution, bin, cwd, env, unattended: true, ledgerWaitMs: 0 });
}

export async function openSnapshot(
  distribution: string,
  places: Places,
  env: Environment,
): Promise<Snapshot> {
  const settings = Object.keys(env).filter((name) => /^BB_[A-Z]+_/.test(name));
  const name = fingerprint(`${distribution} ${places.root}`);
  const key = `${name} ${fingerprint(settings.map((variable) => `${variable}=${env[variable]}`).join())}`;
  const file = path.join(places.home, "cache", `hook-${name}.json`);
  const saved = readData<Snapshot>(file);
  if (saved?.key === key && saved.stamps === stampsOf(saved.inputs)) return saved;

  const host = await startHost(distribution, places.root, env);
  const folderOf = (plugin: string): string =>
    host.plugins.find((each) => each.name === plugin)?.folder ?? "";
  const inputs = inputsOf(host, distribution, places);
  const snapshot: Snapshot = {
    key,
    inputs,
    stamps: stampsOf(inputs),
    bin: host.bin,
    config: host.config,
    events: Object.fromEntries(
      host
        .list("adapters")
        .flatMap((adapter) =>
          adapter.events ? [[adapter.name, path.join(folderOf(adapter.plugin), adapter.events)]] : [],
        ),
    ),
    taps: inDeclaredOrder("agentEvent", host.plugins).map(({ plugin, tap }) => ({
      ...tap,
      plugin: plugin.name,
      entry: path.join(plugin.folder, tap.entry),
    })),
  };
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    replaceFile(file, JSON.stringify(snapshot));
  } catch {
    // With a home that cannot be written, each hook is slower and still right.
  }
  return snapshot;
}

function inputsOf(host: Bundlebox, distribution: string, { home, root, mainRoot }: Places): string[] {
  const inside = (folder: string, recursive = false): string[] => {
    const names = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive, encoding: "utf8" }) : [];
    const own = names.filter(
      (name) => !name.split(path.sep).some((part) => part === "node_modules" || part === ".git"),
    );
    return [folder, ...own.map((name) => path.join(folder, name))];
  };
  const isLoadedByHooks = ({ manifest }: Bundlebox["plugins"][number]): boolean =>
    Boolean(manifest.taps?.agentEvent) || Object.values(manifest.adapters ?? {}).some(({ events }) => events);
  return [
    ...[home, path.join(root, ".bundlebox")].flatMap((folder) =>
      [...CONFIG_NAMES, "plugins"].map((name) => path.join(folder, name)),
    ),
    ...[distribution, root, path.join(home, "plugins")].map((folder) => path.join(folder, "package.json")),
    calibrationFile(mainRoot),
    ...inside(path.join(home, "consent")),
    ...host.plugins.flatMap((plugin) => {
      // Consent covers every file of a project's plugin, so a change to any of them must be seen.
      if (plugin.source === "project") return inside(plugin.folder, true);
      return plugin.source === "user" || isLoadedByHooks(plugin)
        ? path.join(plugin.folder, "package.json")
        : [];
    }),
  ];
}

function stampsOf(files: string[]): string {
  return files
    .map((file) => {
      const stat = fs.statSync(file, { throwIfNoEntry: false });
      return stat ? `${stat.size}:${stat.ctimeMs}` : "";
    })
    .join();
}
