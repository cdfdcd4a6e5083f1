import fs from "node:fs";
import path from "node:path";
import { type ConsentStore, digestOfFolder } from "../consent.ts";
import type { ConsentItem, Plugin, PluginProblem } from "../contract/host.ts";
import type { Places } from "../places.ts";
import { readPackage, tapsJudgingHook } from "./manifest.ts";

export interface Discovery {
  plugins: Plugin[];
  problems: PluginProblem[];
  projectPlugins: ConsentItem[];
}

interface Sources {
  bin: string;
  /** A package whose dependencies are plugins. */
  distribution: string | undefined;
  /** Further plugins: folders, or names to resolve from the working folder. */
  extra: readonly string[];
  places: Places;
  consent: ConsentStore;
}

/** Reads manifests in order: the distribution, the user's plugins, then the project's that have consent. */
export function discoverPlugins({ bin, distribution, extra, places, consent }: Sources): Discovery {
  const found: Discovery = { plugins: [], problems: [], projectPlugins: [] };
  const seenNames = new Set<string>();

  const missing = (name: string): void => {
    const fix = "Install it, or remove it from the list of plugins.";
    found.problems.push({ plugin: name, message: "it is listed but not installed.", fix, stopsLanes: true });
  };

  const isAgreed = ({ name, folder, manifest }: Plugin): boolean => {
    const digest = digestOfFolder(folder);
    const granted = consent.has(digest);
    found.projectPlugins.push({ kind: "plugin", name, detail: folder, digest, granted });
    if (!granted) {
      const message = "it comes from this repository and has no consent as it stands.";
      const fix = `Read it, then run "${bin} trust --apply".`;
      found.problems.push({ plugin: name, message, fix, stopsLanes: tapsJudgingHook(manifest) });
    }
    return granted;
  };

  // A plugin's dependencies may be plugins too: that is how a library brings its config section.
  const add = (folder: string, source: Plugin["source"]): void => {
    const { name, plugin, problem, dependencies } = readPackage(fs.realpathSync.native(folder), source);
    if (!(plugin || problem) || seenNames.has(name)) return;
    seenNames.add(name);
    if (problem) found.problems.push(problem);
    if (!plugin || (source === "project" && !isAgreed(plugin))) return;
    found.plugins.push(plugin);
    addAll(dependencies, plugin.folder, source);
  };

  const triedNames = new Set<string>();
  const addAll = (
    names: string[],
    from: string,
    source: Plugin["source"],
    onMissing?: typeof missing,
  ): void => {
    for (const name of names) {
      if (triedNames.has(name)) continue;
      const folder = findPackage(name, from);
      if (!folder) onMissing?.(name);
      else {
        triedNames.add(name);
        add(folder, source);
      }
    }
  };

  const addSubfolders = (parent: string, source: Plugin["source"]): void => {
    if (!fs.statSync(parent, { throwIfNoEntry: false })?.isDirectory()) return;
    const folders = fs.readdirSync(parent).map((name) => path.join(parent, name));
    for (const folder of folders.toSorted()) if (isPackage(folder)) add(folder, source);
  };

  if (distribution) {
    const folder = fs.realpathSync(distribution);
    add(folder, "distribution");
    addAll(readPackage(folder, "distribution").dependencies, folder, "distribution", missing);
  }
  for (const entry of extra) {
    const folder = /^[./\\]|^\w:/.test(entry)
      ? path.resolve(places.cwd, entry)
      : findPackage(entry, places.cwd);
    if (folder && isPackage(folder)) add(folder, "distribution");
    else missing(entry);
  }

  const userFolder = path.join(places.home, "plugins");
  addAll(readPackage(userFolder, "user").dependencies, userFolder, "user", missing);
  addSubfolders(userFolder, "user");

  addAll(readPackage(places.root, "project").dependencies, places.root, "project");
  addSubfolders(path.join(places.root, ".bundlebox", "plugins"), "project");
  return found;
}

function isPackage(folder: string): boolean {
  return fs.existsSync(`${folder}${path.sep}package.json`);
}

/** Node's own look-up, minus `exports`, which need not offer package.json. */
function findPackage(name: string, from: string): string | undefined {
  for (let folder = from, below = ""; folder !== below; [below, folder] = [folder, path.dirname(folder)]) {
    const candidate = [folder, "node_modules", name].join(path.sep);
    if (isPackage(candidate)) return candidate;
  }
  return undefined;
}
