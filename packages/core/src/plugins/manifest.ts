import fs from "node:fs";
import path from "node:path";
import type { Manifest, Plugin, PluginProblem } from "../contract/host.ts";
import { messageOf } from "../errors.ts";
import { isRecord } from "../fields.ts";
import { readText } from "../text.ts";

const API_VERSION = 1;

const NEEDED_KEYS: Record<string, string[]> = {
  taps: ["entry"],
  adapters: ["summary"],
  verbs: ["summary"],
  panels: ["title", "summary", "entry"],
  tools: ["summary", "command"],
};

/** A missing tap on one of these could turn a bad lane into a pass, let one overspend, or let a tool run unguarded. */
export const JUDGING_HOOKS = ["run", "finish", "admit", "watch", "beforeModel", "beforeTool"];

export interface PackageInfo {
  name: string;
  dependencies: string[];
  plugin?: Plugin;
  problem?: PluginProblem;
}

export function tapsJudgingHook(manifest: { taps?: unknown }): boolean {
  const { taps } = manifest;
  return taps !== undefined && (!isRecord(taps) || JUDGING_HOOKS.some((hook) => hook in taps));
}

/** Reads a package's manifest as data. Nothing of the package runs. */
export function readPackage(folder: string, source: Plugin["source"]): PackageInfo {
  const file = path.join(folder, "package.json");
  let text = "";
  let json: Record<string, unknown>;
  try {
    text = fs.existsSync(file) ? readText(file) : "{}";
    json = { ...(JSON.parse(text) as object) };
  } catch (error) {
    const name = path.basename(folder);
    if (source === "project" && !text.includes('"bundlebox"')) return { name, dependencies: [] };
    const message = `${file} cannot be read: ${messageOf(error)}`;
    const fix = "Repair or remove the plugin.";
    return { name, dependencies: [], problem: { plugin: name, message, fix, stopsLanes: true } };
  }

  const name = typeof json.name === "string" ? json.name : path.basename(folder);
  const listed = source === "project" ? [json.dependencies, json.devDependencies] : [json.dependencies];
  const dependencies = listed.flatMap((list) => (isRecord(list) ? Object.keys(list) : []));
  const manifest = json.bundlebox;
  if (!isRecord(manifest) || !("api" in manifest)) return { name, dependencies };

  const fault = faultIn(manifest);
  if (fault) {
    const message = `${file}: ${fault}`;
    const fix = "Update, repair or remove the plugin.";
    return {
      name,
      dependencies,
      problem: { plugin: name, message, fix, stopsLanes: tapsJudgingHook(manifest) },
    };
  }
  const version = String(json.version ?? "0.0.0");
  return {
    name,
    dependencies,
    plugin: { name, version, folder, source, manifest: manifest as unknown as Manifest },
  };
}

function faultIn({ api, config = {}, ...kinds }: Record<string, unknown>): string | undefined {
  if (api !== API_VERSION) return `it needs plugin API ${String(api)}, and this host has ${API_VERSION}.`;
  const isFields = (fields: unknown): boolean => isRecord(fields) && Object.values(fields).every(isRecord);
  if (!isRecord(config) || !Object.values(config).every(isFields)) {
    return "bundlebox.config must map each section to its fields.";
  }
  for (const [kind, items] of Object.entries(kinds)) {
    if (!isRecord(items)) return `bundlebox.${kind} must be an object.`;
    for (const [name, item] of Object.entries(items)) {
      const needed = NEEDED_KEYS[kind] ?? ["summary", "entry"];
      const missing = needed.find((key) => !isRecord(item) || typeof item[key] !== "string");
      if (missing) return `bundlebox.${kind}.${name} has no "${missing}".`;
      const notList = ["before", "after", "aliases", "requires", "optional", "on"].find(
        (key) => !Array.isArray((item as Record<string, unknown>)[key] ?? []),
      );
      if (notList) return `bundlebox.${kind}.${name}.${notList} must be a list.`;
    }
  }
  return undefined;
}
