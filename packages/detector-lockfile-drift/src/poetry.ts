// Poetry keeps no ranges in its lockfile, only a hash of the parts of pyproject.toml that bear on it.
import { createHash } from "node:crypto";
import type { ProjectView } from "@bundlebox/core";
import {
  canonicalName,
  listAt,
  type Lockfile,
  type Manifest,
  parseRequirement,
  readDependencyFile,
} from "@bundlebox/lib-deps";
import { type Table, tableAt } from "@bundlebox/lib-detect";
import { type Declared, type Drift, missing } from "./compare.ts";

const OLDEST_KEYS = ["dependencies", "dev-dependencies", "extras", "source"];
const PROJECT_KEYS = ["requires-python", "dependencies", "optional-dependencies"];

export async function poetryDrift(
  lock: Lockfile,
  manifest: Manifest,
  project: ProjectView,
): Promise<Drift[]> {
  if (hashesOf(manifest.data, lock).includes(lock.contentHash ?? "")) return [];
  // What was collected has its secrets masked, such as a password in the address of a source.
  const data = await unmasked(project, manifest);
  if (hashesOf(data, lock).includes(lock.contentHash ?? "")) return [];

  const locked = new Set(lock.members[0]?.requirements?.map(({ name }) => name));
  const unlocked = declaredIn(data).filter(({ name }) => name !== "python" && !locked.has(name));
  const differences = [
    ...unlocked.map(missing),
    { text: "its dependencies have changed since the content-hash was taken" },
  ];
  return [{ manifest, differences }];
}

async function unmasked(project: ProjectView, { path, data }: Manifest): Promise<Table> {
  const file = await project.read(path);
  const fact = file && (await readDependencyFile(file));
  return fact && "data" in fact ? fact.data : data;
}

/** The hash by the rules of each release that may have written the lockfile. Only since 1.4 does it say which. */
function hashesOf(data: Table, { writer }: Lockfile): string[] {
  const [major = 1, minor = 0] = writer?.split(".").map(Number) ?? [];
  const pick = (table: Table, keys: string[]): Table =>
    Object.fromEntries(keys.filter((key) => key in table).map((key) => [key, table[key]]));
  const poetry = pick(tableAt(data, "tool", "poetry"), [...OLDEST_KEYS, "group"]);
  const flat = { ...Object.fromEntries(OLDEST_KEYS.map((key) => [key, null])), ...poetry };
  const layered = (groups: Table): Table => {
    const layers = Object.entries({
      project: pick(tableAt(data.project), PROJECT_KEYS),
      "dependency-groups": groups,
    });
    const filled = layers.filter(([, table]) => Object.keys(table).length > 0);
    return filled.length > 0 ? { ...Object.fromEntries(filled), tool: { poetry } } : flat;
  };
  const contents = [
    layered(tableAt(data, "dependency-groups")),
    ...(major < 2 || (major === 2 && minor < 3) ? [layered({})] : []),
    ...(major < 2 ? [flat] : []),
    ...(writer ? [] : [{ group: null, ...flat }]),
  ];
  return contents.map((content) => createHash("sha256").update(asPythonJson(content)).digest("hex"));
}

/** As Python's `json.dumps` writes it with sorted keys. */
function asPythonJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(asPythonJson).join(", ")}]`;
  if (typeof value !== "object" || value === null) {
    const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return JSON.stringify(value).replaceAll(/[^ -~]/g, escape);
  }
  const keys = Object.keys(value).toSorted();
  return `{${keys.map((key) => `${asPythonJson(key)}: ${asPythonJson((value as Table)[key])}`).join(", ")}}`;
}

function declaredIn(data: Table): Declared[] {
  const groups = Object.keys(tableAt(data, "tool", "poetry", "group")).map((name) => [
    "group",
    name,
    "dependencies",
  ]);
  const tables = [["dependencies"], ["dev-dependencies"], ...groups].map((keys) => [
    "tool",
    "poetry",
    ...keys,
  ]);
  return [
    ...listAt(data.project, "dependencies").flatMap((entry, index) => {
      const { name, marker } = parseRequirement(String(entry)) ?? {};
      return name && !marker ? { name, keys: ["project", "dependencies", index] } : [];
    }),
    ...tables.flatMap((keys) =>
      Object.keys(tableAt(data, ...keys)).map((key) => ({ name: canonicalName(key), keys: [...keys, key] })),
    ),
  ];
}
