import { posix } from "node:path";
import {
  cratesOf,
  type Inventory,
  type Lockfile,
  type Manifest,
  membersOf,
  textAt,
} from "@bundlebox/lib-deps";
import { isIn, stringsIn, tableAt } from "@bundlebox/lib-detect";
import { compareEach, type Drift, unlockedPackage } from "./compare.ts";
import { fromCargo, mayAllow } from "./ranges.ts";

export async function cargoDrift(lock: Lockfile, root: Manifest, inventory: Inventory): Promise<Drift[]> {
  return (await workspaceOf(root, inventory)).flatMap((manifest): Drift | [] => {
    const own = tableAt(manifest.data.package);
    if (own.name === undefined) return [];
    const version = textAt(
      tableAt(own.version).workspace ? tableAt(root.data, "workspace", "package") : own,
      "version",
    );
    const namesakes = lock.members.filter(({ id }) => id === own.name);
    const member = namesakes.find((each) => each.version === version) ?? namesakes[0];
    if (!member) return unlockedPackage(manifest);

    const differences = compareEach(cratesOf(manifest, inventory), member.requirements ?? [], (one, other) =>
      mayAllow(fromCargo(one.spec), other.version),
    );
    if (version !== undefined && version !== member.version)
      differences.push({
        text: `the version is ${version} but is locked as ${member.version}`,
        keys: ["package", "version"],
      });
    return { manifest, differences };
  });
}

/** The listed members, and the path dependencies that lie inside the workspace. */
async function workspaceOf(root: Manifest, inventory: Inventory): Promise<Manifest[]> {
  if (!root.data.workspace) return [root];
  const { members: patterns, exclude } = tableAt(root.data.workspace);
  const excluded = stringsIn(exclude).map((folder) => posix.join(root.folder, folder, "."));
  const candidates = inventory
    .manifests("Cargo.toml")
    .filter(
      (each) =>
        isIn(root.folder, each.path) &&
        !each.data.workspace &&
        !excluded.some((folder) => isIn(folder, each.path)),
    );
  const members = new Set([root, ...(await membersOf(root.folder, stringsIn(patterns), candidates))]);
  for (const member of members) {
    const folders = new Set(cratesOf(member, inventory).map(({ folder }) => folder));
    for (const candidate of candidates) if (folders.has(candidate.folder)) members.add(candidate);
  }
  return [...members];
}
