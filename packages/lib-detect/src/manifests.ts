import { posix } from "node:path";
import type { ProjectView } from "@bundlebox/core";
import { withinDepth } from "@bundlebox/core/internal";
import { parse as parseJson } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { isIn } from "./kinds.ts";

export type Table = Record<string, unknown>;

export interface Manifest {
  path: string;
  /** "." for the root. */
  folder: string;
  text: string;
  /** A manifest may hold anything, so take its values through `tableAt` and `stringsIn`. */
  data: Table;
}

/** The project's own JSON or TOML files of one name. Those of fixtures, examples and vendored code are left out. */
export async function manifestsOf(project: ProjectView, name: string): Promise<Manifest[]> {
  const manifests: Manifest[] = [];
  for (const { path, role } of project.files) {
    if (role !== "other" || (path !== name && !path.endsWith(`/${name}`))) continue;
    const text = (await project.read(path))?.text ?? "";
    manifests.push({ path, folder: posix.dirname(path), text, data: parsed(path, text) });
  }
  return manifests;
}

/** One that does not parse reads as empty: its own tools will say what is wrong with it. */
function parsed(path: string, text: string): Table {
  try {
    return tableAt(withinDepth(path.endsWith(".toml") ? parseToml(text) : parseJson(text)));
  } catch {
    return {};
  }
}

/** The manifest in the deepest folder that holds a path. */
export function nearest<Each extends { folder: string }>(manifests: Each[], path: string): Each | undefined {
  const depthOf = ({ folder }: Each): number => (folder === "." ? 0 : folder.length);
  return manifests.filter(({ folder }) => isIn(folder, path)).toSorted((a, b) => depthOf(b) - depthOf(a))[0];
}

export function tableAt(value: unknown, ...keys: string[]): Table {
  const table = typeof value === "object" && value !== null ? (value as Table) : {};
  const [key, ...rest] = keys;
  return key === undefined ? table : tableAt(table[key], ...rest);
}

/** Every string in a value, in order. */
export function stringsIn(value: unknown): string[] {
  return typeof value === "string" ? [value] : Object.values(tableAt(value)).flatMap(stringsIn);
}
