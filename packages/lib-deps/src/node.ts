import { posix } from "node:path";
import { stringsIn, tableAt } from "@bundlebox/lib-detect";
import type { Manifest } from "./inventory.ts";
import type { Requirement } from "./locks/lock.ts";

export const NODE_LISTS = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];

export function nodeRequirements(data: unknown): (Requirement & { spec: string; group: string })[] {
  return NODE_LISTS.flatMap((group) =>
    Object.entries(tableAt(data, group)).flatMap(([name, spec]) =>
      // A key of "//" is the custom for a comment.
      typeof spec === "string" && !name.startsWith("//") ? { name, spec, group } : [],
    ),
  );
}

export function peersOf(data: unknown): string[] {
  return Object.keys({ ...tableAt(data, "peerDependencies"), ...tableAt(data, "peerDependenciesMeta") });
}

/** The names that any of these locked packages depends on. */
export function askedBy(entries: unknown[]): string[] {
  return [...new Set(entries.flatMap((entry) => Object.keys(tableAt(entry, "dependencies"))))];
}

export function workspacePatterns({ data }: Manifest): string[] {
  return stringsIn(Array.isArray(data.workspaces) ? data.workspaces : tableAt(data.workspaces).packages);
}

/** The manifests below `folder` that a workspace's globs take in. A glob that starts with "!" leaves out. */
export async function membersOf(
  folder: string,
  patterns: string[],
  manifests: Manifest[],
): Promise<Manifest[]> {
  if (patterns.length === 0) return [];
  const { default: picomatch } = await import("picomatch");
  const matcher = (globs: string[]): ((path: string) => boolean) =>
    picomatch(globs.map((glob) => posix.join(glob, "manifest")));
  const isIn = matcher(patterns.filter((glob) => !glob.startsWith("!")));
  const isOut = matcher(patterns.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  const top = folder === "." ? "" : `${folder}/`;
  return manifests.filter((manifest) => {
    if (manifest.folder === folder || !manifest.path.startsWith(top)) return false;
    const path = `${manifest.folder.slice(top.length)}/manifest`;
    return isIn(path) && !isOut(path) && !/(?:^|\/)(?:node_modules|bower_components)\//.test(path);
  });
}
