import fs from "node:fs";
import path from "node:path";
import type { Field, Fields } from "../contract/command.ts";
import type { Config, Environment, Plugin } from "../contract/host.ts";
import { nearest, UserError } from "../errors.ts";
import { checkFields, defaultsOf, fromText, isRecord } from "../fields.ts";
import type { Places } from "../places.ts";
import { readText } from "../text.ts";
import { calibrationFile, readCalibration } from "./calibration.ts";

const FILE_NAMES = ["config.json", "config.jsonc", "config.yaml", "config.yml"];

type Sections = Record<string, Fields>;
type Layer = Record<string, unknown>;

export interface ResolvedConfig {
  config: Config;
  projectFile: string | undefined;
  /** The project's values that name a command or an endpoint, by dotted key. */
  needingConsent: Record<string, unknown>;
}

/** Layers defaults, calibration, the user's file, the project's file and the environment. Flags are each command's own. */
export async function resolveConfig(
  plugins: readonly Plugin[],
  sources: { places: Places; env: Environment } | undefined,
): Promise<ResolvedConfig> {
  const sections = sectionsOf(plugins);
  const { places, env = {} } = sources ?? {};
  const userFile = places && configFileIn(places.home);
  const projectFile =
    places && (configFileIn(path.join(places.root, ".bundlebox")) ?? packageWithConfig(places.root));
  const user = userFile ? await readLayer(userFile, userFile, sections) : {};
  const project = projectFile
    ? await readLayer(projectFile, path.relative(places.root, projectFile).replaceAll("\\", "/"), sections)
    : {};

  const measured = places ? calibrationLayer(places.mainRoot, sections) : {};

  const config: Layer = { ...user, ...project };
  const needingConsent: Layer = {};
  for (const [name, fields] of Object.entries(sections)) {
    const fromProject = (project[name] ?? {}) as Layer;
    const layers = [
      measured[name] ?? {},
      (user[name] ?? {}) as Layer,
      fromProject,
      fromEnvironment(name, fields, env),
    ];
    const section = defaultsOf(fields);
    for (const [key, value] of layers.flatMap((layer) => Object.entries(layer))) {
      section[key] = isRecord(value) ? { ...(section[key] as Layer), ...value } : value;
    }
    config[name] = section;
    for (const [key, value] of Object.entries(fromProject)) {
      if (fields[key]?.consent) needingConsent[`${name}.${key}`] = value;
    }
  }
  return { config: config as unknown as Config, projectFile, needingConsent };
}

export function sectionsOf(plugins: readonly Plugin[]): Sections {
  const sections: Sections = {};
  for (const [name, fields] of plugins.flatMap(({ manifest }) => Object.entries(manifest.config ?? {}))) {
    sections[name] = { ...sections[name], ...fields };
  }
  return sections;
}

/** Keys of absent plugins are passed over. */
function calibrationLayer(mainRoot: string, sections: Sections): Record<string, Layer> {
  const layers = Object.entries(readCalibration(mainRoot)).map(([name, values]) => {
    const fields = sections[name] ?? {};
    const known = Object.entries(values).filter(([key]) => Object.hasOwn(fields, key));
    const describe = (keys: string[]): string => `${calibrationFile(mainRoot)}: ${name}.${keys.join(".")}`;
    return [name, checkFields(fields, Object.fromEntries(known), describe)];
  });
  return Object.fromEntries(layers);
}

export function configFileIn(folder: string): string | undefined {
  const found = FILE_NAMES.map((name) => path.join(folder, name)).find((file) => fs.existsSync(file));
  if (found || !fs.existsSync(folder + path.sep)) return found;
  // It worked where it was written, on a file system that ignores case.
  const miscased = fs
    .readdirSync(folder)
    .find((name) => name !== name.toLowerCase() && FILE_NAMES.includes(name.toLowerCase()));
  if (miscased)
    throw new UserError(
      `${path.join(folder, miscased)} has capitals in its name.`,
      `Rename it to ${miscased.toLowerCase()}.`,
    );
  return undefined;
}

function packageWithConfig(root: string): string | undefined {
  const file = path.join(root, "package.json");
  try {
    const { bundlebox } = JSON.parse(readText(file)) as { bundlebox?: unknown };
    // With `api` the key is a plugin's manifest.
    return isRecord(bundlebox) && !("api" in bundlebox) ? file : undefined;
  } catch {
    // A broken package.json may be the very thing that the user wants fixed.
    return undefined;
  }
}

async function readLayer(file: string, shownAs: string, sections: Sections): Promise<Layer> {
  const { parseConfigFile } = await import("./parse.ts");
  const parsed = (await parseConfigFile(file, shownAs)) ?? {};
  const data = path.basename(file) === "package.json" ? (parsed as Layer).bundlebox : parsed;
  if (!isRecord(data)) {
    throw new UserError(
      `${shownAs} must hold an object of sections.`,
      'For example: { "lanes": { "max_parallel": 2 } }',
    );
  }
  const known: Record<string, Field> = {};
  const foreign: [string, unknown][] = [];
  for (const [name, value] of Object.entries(data)) {
    const fields = Object.hasOwn(sections, name) ? sections[name] : undefined;
    if (fields) known[name] = { type: "object", summary: "It is a section", fields };
    else foreign.push([name, value]);
  }
  for (const [name] of foreign) rejectSlip(name, shownAs, sections);
  const ours = Object.fromEntries(Object.keys(known).map((name) => [name, data[name]]));
  return {
    ...Object.fromEntries(foreign),
    ...checkFields(known, ours, (keys) => `${shownAs}: ${keys.join(".")}`),
  };
}

/** An unknown section may belong to an absent plugin, unless it is plainly meant for one of ours. */
function rejectSlip(name: string, shownAs: string, sections: Sections): void {
  const section = nearest(name, Object.keys(sections), Math.min(2, Math.floor(name.length / 4)));
  if (section) throw new UserError(`${shownAs}: ${name} is not known.`, `Did you mean "${section}"?`);
  for (const [owner, fields] of Object.entries(sections)) {
    const key = Object.keys(fields).find(
      (candidate) => `${owner}.${candidate}` === name || candidate === name,
    );
    if (key)
      throw new UserError(
        `${shownAs}: ${name} is not a section.`,
        `Write { "${owner}": { "${key}": ... } }.`,
      );
  }
}

export function variableOf(section: string, key: string): string {
  return `BB_${section}_${key}`.toUpperCase().replaceAll("-", "_");
}

function fromEnvironment(section: string, fields: Fields, env: Environment): Layer {
  const values = Object.entries(fields).map(([key, field]) => {
    const text = env[variableOf(section, key)];
    return [key, text === undefined ? undefined : fromText(field, text)];
  });
  return checkFields(fields, Object.fromEntries(values), ([key = ""]) => variableOf(section, key));
}
