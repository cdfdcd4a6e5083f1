// What the resolvers know of a repository. The root folder is "".
import { posix } from "node:path";
import type { Import } from "@bundlebox/kernel";
import { groupBy, memoise } from "../collections.ts";
import { isTestPath } from "../roles.ts";
import type { Index, IndexedFile, ResolvedImport } from "../types.ts";

export type Resolver = (found: Import, from: IndexedFile) => ResolvedImport | ResolvedImport[];

export interface Tree {
  paths: string[];
  has(path: string): boolean;
  /** The paths with this base name. */
  named(name: string): string[];
  /** The files that lie directly in a folder. */
  within(folder: string): string[];
  folders(): string[];
  /** The text of each file that steers resolution, by path. */
  manifests: Map<string, string>;
  /** Changes with any manifest. */
  fingerprint: string;
}

const MANIFEST =
  /(?:^|\/)(?:package\.json|[^/]*[tj]sconfig[^/]*(?:\/[^/]+)?\.json|go\.mod|Cargo\.toml|composer\.json)$/;

export async function openTree(index: Index): Promise<Tree> {
  const manifests = index.files.filter(
    ({ path, language }) => !language && /\.(?:json|mod|toml)$/.test(path) && MANIFEST.test(path),
  );
  const texts = await index.read(manifests.map(({ path }) => path));
  const paths = index.files.map(({ path }) => path);
  const groupsBy = memoise((keyOf: (path: string) => string) => groupBy(paths, keyOf));
  return {
    paths,
    has: (path) => index.file(path) !== undefined,
    named: (name) => groupsBy(baseOf).get(name) ?? [],
    within: (folder) => groupsBy(folderOf).get(folder) ?? [],
    folders: () => [...groupsBy(folderOf).keys()],
    manifests: new Map(manifests.map(({ path }, at) => [path, texts[at] ?? ""])),
    fingerprint: manifests.map(({ hash }) => hash).join(),
  };
}

export function resolved(found: Import, file: string | undefined): ResolvedImport {
  return { ...found, files: file === undefined ? [] : [file] };
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function baseOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function join(...parts: string[]): string {
  const joined = parts.filter(Boolean).join("/");
  if (!/(?:^|\/)\.{0,2}(?:\/|$)/.test(joined)) return joined;
  return posix.normalize(joined).replace(/^\.\/?$|\/$/, "");
}

/** A folder and those above it, nearest first. */
export function upFrom(folder: string): string[] {
  return folder === "" ? [""] : [folder, ...upFrom(folderOf(folder))];
}

/** Paths in order of nearness to a file. A fixture is left out unless the file is part of the same tests. */
export function nearestFirst(from: string, paths: string[]): string[] {
  const above = upFrom(folderOf(from));
  const isTest = isTestPath(from);
  const distanceOf = (path: string): number =>
    above.findIndex((up) => up === "" || path.startsWith(`${up}/`));
  return paths
    .filter((path) => isTest || !isTestPath(path))
    .map((path) => ({ path, distance: distanceOf(path) }))
    .toSorted((a, b) => a.distance - b.distance || a.path.length - b.path.length)
    .map(({ path }) => path);
}

/** The nearest file whose path ends with these segments. */
export function endingWith(tree: Tree, from: string, ending: string): string | undefined {
  const matches = tree.named(baseOf(ending)).filter((path) => path === ending || path.endsWith(`/${ending}`));
  return matches.length > 1 ? (nearestFirst(from, matches)[0] ?? matches[0]) : matches[0];
}
