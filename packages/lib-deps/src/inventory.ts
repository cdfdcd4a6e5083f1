import { posix } from "node:path";
import { messageOf, type ProjectView, type SourceFile } from "@bundlebox/core";
import type { Table } from "@bundlebox/lib-detect";
import { parseJson, parseToml, parseYaml } from "./formats.ts";
import { readCargoLock } from "./locks/cargo.ts";
import type { Lock } from "./locks/lock.ts";
import { readNpmLock } from "./locks/npm.ts";
import { readPnpmLock } from "./locks/pnpm.ts";
import { readPoetryLock, readUvLock } from "./locks/python.ts";
import { readYarnLock } from "./locks/yarn.ts";

export type Fact = { data: Table } | { lock: Lock } | { error: string };

interface Filed {
  path: string;
  /** "." for the root. */
  folder: string;
  /** The file's own name. */
  name: string;
}
export type Manifest = Filed & { data: Table };
export type Lockfile = Filed & Lock;
export type Unreadable = Filed & { error: string };

export interface Inventory {
  manifests(name: string): Manifest[];
  manifest(folder: string, name: string): Manifest | undefined;
  lockfiles: Lockfile[];
  unreadable: Unreadable[];
}

const MANIFESTS: Record<string, (text: string) => Table | Promise<Table>> = {
  "package.json": parseJson,
  "pnpm-workspace.yaml": parseYaml,
  "Cargo.toml": parseToml,
  "pyproject.toml": parseToml,
};
const LOCKS: Record<string, (text: string) => Lock | Promise<Lock>> = {
  "package-lock.json": readNpmLock,
  "npm-shrinkwrap.json": readNpmLock,
  "pnpm-lock.yaml": readPnpmLock,
  "yarn.lock": readYarnLock,
  "Cargo.lock": readCargoLock,
  "uv.lock": readUvLock,
  "poetry.lock": readPoetryLock,
};
const NAMES = Object.keys({ ...MANIFESTS, ...LOCKS }).map((name) => name.replace(".", String.raw`\.`));

export const DEPENDENCY_FILES = new RegExp(`(?:^|/)(?:${NAMES.join("|")})$`);

/** Both detectors are handed the same file in one scan. */
const parsed = new WeakMap<SourceFile, Promise<Fact>>();

export function readDependencyFile(file: SourceFile): Promise<Fact> {
  const fact = parsed.get(file) ?? parse(posix.basename(file.path), file.text);
  parsed.set(file, fact);
  return fact;
}

async function parse(name: string, text: string): Promise<Fact> {
  try {
    const readLock = LOCKS[name];
    return readLock ? { lock: await readLock(text) } : { data: (await MANIFESTS[name]?.(text)) ?? {} };
  } catch (error) {
    const hasConflict = /^<{7} /m.test(text);
    return { error: hasConflict ? "it holds a merge conflict" : (messageOf(error).split("\n")[0] ?? "") };
  }
}

/** Every manifest and lockfile. Those that are not in `collected`, as when too large to index, are read now. */
export async function openInventory(
  project: ProjectView,
  collected: ReadonlyMap<string, Fact> = new Map(),
): Promise<Inventory> {
  const manifests = new Map<string, Manifest>();
  const [lockfiles, unreadable]: [Lockfile[], Unreadable[]] = [[], []];
  for (const path of project.paths.filter((each) => DEPENDENCY_FILES.test(each))) {
    const file = collected.has(path) ? undefined : await project.read(path);
    const fact = file ? await readDependencyFile(file) : collected.get(path);
    const filed = { path, folder: posix.dirname(path), name: posix.basename(path) };
    if (!fact) continue;
    if ("data" in fact) manifests.set(path, { ...filed, ...fact });
    else if ("lock" in fact) lockfiles.push({ ...filed, ...fact.lock });
    else unreadable.push({ ...filed, ...fact });
  }
  return {
    manifests: (name) => [...manifests.values()].filter((manifest) => manifest.name === name),
    manifest: (folder, name) => manifests.get(posix.join(folder, name)),
    lockfiles,
    unreadable,
  };
}
