import { posix } from "node:path";
import { type Inventory, type Manifest, nodeRequirements, peersOf } from "@bundlebox/lib-deps";
import { isIn, stringsIn, tableAt } from "@bundlebox/lib-detect";

/** What all the manifests and lockfiles together say about packages. */
export interface Workspace {
  declaredIn(folder: string): ReadonlySet<string>;
  /** Names that some package expects its user to install. */
  peers: Set<string>;
  /** Names that a third-party package depends on. */
  indirect: Set<string>;
  /** Empty for a package that has commands whose names are not known. */
  commandsOf(name: string): string[] | undefined;
  /** Where no lockfile lists commands, any development tool may have some. */
  mayHideCommands(manifest: Manifest, group: string): boolean;
  /** One of the repository's own packages, which a host finds by its manifest. */
  isPlugin(name: string): boolean;
}

const NO_NAMES = new Set<string>();

export function workspaceOf({ manifests, lockfiles }: Inventory, own: Manifest[]): Workspace {
  const all = manifests("package.json");
  const declared = new Map(
    all.map(({ folder, data }) => [folder, new Set(nodeRequirements(data).map(({ name }) => name))]),
  );
  const siblings = new Map(all.map(({ data }) => [data.name, data]));
  const locked = new Map(lockfiles.flatMap((lock) => lock.commands ?? []));
  return {
    declaredIn: (folder) => declared.get(folder) ?? NO_NAMES,
    peers: new Set([
      ...lockfiles.flatMap((lock) => lock.peers ?? []),
      ...own.flatMap(({ data }) => peersOf(data)),
    ]),
    indirect: new Set(lockfiles.flatMap((lock) => lock.indirect ?? [])),
    commandsOf(name) {
      const bin = siblings.get(name)?.bin;
      if (!bin) return locked.get(name);
      return typeof bin === "string" ? [posix.basename(name)] : Object.keys(tableAt(bin));
    },
    mayHideCommands: ({ path }, group) =>
      group === "devDependencies" && !lockfiles.some((lock) => lock.commands && isIn(lock.folder, path)),
    isPlugin: (name) =>
      stringsIn(siblings.get(name)?.keywords).some((keyword) => /[-_]plugin$/.test(keyword)),
  };
}
