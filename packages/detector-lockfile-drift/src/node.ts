import { posix } from "node:path";
import type { ProjectView } from "@bundlebox/core";
import {
  type Inventory,
  type Lockfile,
  type Manifest,
  membersOf,
  workspacePatterns,
} from "@bundlebox/lib-deps";
import { stringsIn } from "@bundlebox/lib-detect";
import { type Difference, type Drift, removedPackage, unlockedPackage } from "./compare.ts";
import { npmDifferences } from "./npm.ts";
import { pnpmDifferences, pnpmSettingsDrift } from "./pnpm.ts";
import { declaredIn } from "./specs.ts";
import { berryDifferences, classicDrift } from "./yarn.ts";

export async function nodeDrift(
  lock: Lockfile,
  root: Manifest,
  inventory: Inventory,
  project: ProjectView,
): Promise<Drift[]> {
  const packages = await workspaceOf(lock, root, inventory);
  if (lock.tool === "yarn") return classicDrift(lock, root, packages, inventory);

  const isRewritten = lock.isRewritten || project.exists(posix.join(lock.folder, ".pnpmfile.cjs"));
  const drifts = packages.flatMap((manifest): Drift | [] => {
    const id = posix.relative(lock.folder, manifest.folder) || ".";
    const locked = lock.members.find((member) => member.id === id)?.requirements;
    const declared = declaredIn(manifest);
    if (!locked) {
      const hasOwnLock = manifest !== root && project.exists(posix.join(manifest.folder, lock.name));
      const mayBeAbsent =
        lock.tool === "pnpm"
          ? hasOwnLock || declared.every((each) => each.mayBeAbsent)
          : declared.length === 0 && manifest === root;
      return mayBeAbsent ? [] : unlockedPackage(manifest);
    }
    if (lock.tool === "npm") return { manifest, differences: npmDifferences(lock, root, declared, locked) };
    if (lock.tool === "berry") return { manifest, differences: berryDifferences(declared, locked) };
    return isRewritten ? [] : { manifest, differences: pnpmDifferences(lock, declared, locked) };
  });

  return [
    ...drifts,
    { manifest: root, differences: await removedMembers(lock, project) },
    ...(lock.tool === "pnpm" ? pnpmSettingsDrift(lock, root, inventory) : []),
  ];
}

async function removedMembers(lock: Lockfile, project: ProjectView): Promise<Difference[]> {
  const manifestOf = (id: string): string => posix.join(lock.folder, id, "package.json");
  const gone = lock.members
    .map(({ id }) => id)
    .filter((id) => !id.startsWith("..") && !project.exists(posix.join(lock.folder, id)));
  // A package may be built into an ignored folder.
  const ignored = await project.ignored(gone.map(manifestOf));
  return gone
    .filter((id) => !ignored.has(manifestOf(id)))
    .map((id) => ({ ...removedPackage(id), isHarmless: lock.tool !== "berry" }));
}

/** The root package and its workspace's members. */
export async function workspaceOf(lock: Lockfile, root: Manifest, inventory: Inventory): Promise<Manifest[]> {
  const all = inventory.manifests("package.json");
  const patterns =
    lock.tool === "pnpm"
      ? stringsIn(inventory.manifest(lock.folder, "pnpm-workspace.yaml")?.data.packages)
      : workspacePatterns(root);
  const members = new Set([root, ...(await membersOf(root.folder, patterns, all))]);
  // Only Berry lets a member have members of its own.
  for (const member of lock.tool === "berry" ? members : [])
    for (const inner of await membersOf(member.folder, workspacePatterns(member), all)) members.add(inner);
  return [...members];
}
