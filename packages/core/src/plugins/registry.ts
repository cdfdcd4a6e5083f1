import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Manifest, Plugin, PluginProblem, Provided } from "../contract/host.ts";
import { messageOf, suggest, UserError } from "../errors.ts";

type Kind = Exclude<keyof Manifest, "api" | "taps" | "config">;
type Listed = Provided & { name: string; plugin: string };

export interface Registry {
  list(kind: Kind): Listed[];
  load(kind: Kind, name: string, part?: string): Promise<unknown>;
}

/** Indexes what the manifests provide. When two plugins offer one name, the first keeps it. */
export function createRegistry(plugins: readonly Plugin[], problems: PluginProblem[]): Registry {
  const kinds = new Map<string, Map<string, { item: Provided; plugin: Plugin }>>();
  for (const plugin of plugins) {
    const { api: _api, taps: _taps, config: _config, ...provided } = plugin.manifest;
    for (const [kind, items] of Object.entries(provided)) {
      const named = kinds.get(kind) ?? new Map();
      kinds.set(kind, named);
      for (const [name, item] of Object.entries(items)) {
        const owner = named.get(name)?.plugin.name;
        if (!owner) named.set(name, { item, plugin });
        else {
          const message = `${owner} already provides the ${singular(kind)} "${name}".`;
          problems.push({ plugin: plugin.name, message, fix: "Rename one of them.", stopsLanes: false });
        }
      }
    }
  }

  return {
    list: (kind) =>
      [...(kinds.get(kind) ?? [])].map(([name, { item, plugin }]) => ({
        ...item,
        name,
        plugin: plugin.name,
      })),
    async load(kind, name, part = "entry") {
      const named = kinds.get(kind);
      const found = named?.get(name);
      if (!found) {
        throw new UserError(
          `There is no ${singular(kind)} "${name}".`,
          suggest(name, [...(named?.keys() ?? [])]),
        );
      }
      const entry = (found.item as unknown as Record<string, string | undefined>)[part];
      if (!entry)
        throw new UserError(`The ${singular(kind)} "${name}" has no ${part} part.`, "Choose another.");
      return importEntry(found.plugin, entry);
    },
  };
}

export async function importEntry(plugin: Plugin, entry: string): Promise<unknown> {
  try {
    const loaded = (await import(pathToFileURL(path.join(plugin.folder, entry)).href)) as {
      default?: unknown;
    };
    if (loaded.default === undefined) throw new Error(`${entry} has no default export`);
    return loaded.default;
  } catch (cause) {
    const fix = `Repair or remove it (${plugin.folder}).`;
    throw new UserError(`The plugin ${plugin.name} failed to load: ${messageOf(cause)}`, fix, { cause });
  }
}

function singular(kind: string): string {
  return kind.replace(/s$/, "");
}
