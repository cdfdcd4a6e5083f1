import { posix } from "node:path";
import type { ProjectView } from "@bundlebox/core";
import {
  type Inventory,
  type Lockfile,
  type Manifest,
  membersOf,
  nodeRequirements,
  type Requirement,
  workspacePatterns,
} from "@bundlebox/lib-deps";
import { stringsIn, tableAt } from "@bundlebox/lib-detect";
import { compare, type Declared, type Difference, type Drift, missing } from "./compare.ts";
import { changed, extra, removedPackage, unlockedPackage } from "./compare.ts";
import { pnpmSettingsDrift } from "./pnpm.ts";
import { mayAllow } from "./ranges.ts";

/** Tools rewrite paths and addresses as they lock them, and Yarn looks up catalogs. */
const REWRITTEN = /^(?:file|link|portal|patch|exec|git\w*|https?|jsr)[:+@]|^[./~]+\/|^[\w.-]+\/[\w.-]/;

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

  const gone = lock.members.filter(
    ({ id }) => !id.startsWith("..") && !project.exists(posix.join(lock.folder, id)),
  );
  // A package may be built into an ignored folder.
  const ignored =
    gone.length > 0
      ? await project.ignored(gone.map(({ id }) => posix.join(lock.folder, id, "package.json")))
      : undefined;
  const differences = gone
    .filter(({ id }) => !ignored?.has(posix.join(lock.folder, id, "package.json")))
    .map(({ id }) => ({ ...removedPackage(id), isHarmless: lock.tool !== "berry" }));
  return [
    ...drifts,
    { manifest: root, differences },
    ...(lock.tool === "pnpm" ? pnpmSettingsDrift(lock, root, inventory) : []),
  ];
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

function declaredIn({ data }: Manifest): Declared[] {
  return nodeRequirements(data).map((requirement) => ({
    ...requirement,
    keys: [requirement.group, requirement.name],
    mayBeAbsent: requirement.group === "peerDependencies" || requirement.spec.startsWith("link:"),
  }));
}

function isSameSpec(declared = "", locked = ""): boolean {
  return (declared || "*") === (locked || "*") || (REWRITTEN.test(declared) && REWRITTEN.test(locked));
}

/** `npm ci` asks only that the locked versions satisfy the manifest. */
function npmDifferences(
  lock: Lockfile,
  root: Manifest,
  declared: Declared[],
  locked: Requirement[],
): Difference[] {
  const overrides = JSON.stringify(root.data.overrides ?? {});
  const unmet = declared.flatMap((one): Difference | [] => {
    const other = locked.find(({ name }) => name === one.name);
    if (!other)
      return one.mayBeAbsent || (lock.format === 1 && one.group === "optionalDependencies")
        ? []
        : missing(one);
    const isDecisive = declared.findLast((each) => each.name === one.name && !each.mayBeAbsent) === one;
    if (!isDecisive || overrides.includes(`"${one.name}`)) return [];
    return mayAllow(one.spec?.replace(/^npm:.+@/, ""), other.version)
      ? []
      : changed(one, { name: one.name, version: other.version });
  });
  if (lock.format === 1) return unmet;
  const stale = compare(
    declared,
    locked,
    (one, other) => one.group === other.group && isSameSpec(one.spec, other.spec),
  );
  return [
    ...unmet,
    ...stale
      .filter(({ keys }) => !keys || !unmet.some((each) => each.keys?.[1] === keys[1]))
      .map((difference) => ({ ...difference, isHarmless: true })),
  ];
}

function pnpmDifferences(lock: Lockfile, declared: Declared[], locked: Requirement[]): Difference[] {
  // An override replaces the range in the lockfile, or removes the entry. Its key may be `parent>name@range`.
  const overridden = new Set(
    lock.overrides?.map(
      ({ name }) => /(?:^|(?<![@ |])>)(@?[^@>]+)(?:@(?:[^>]|(?<=[@ |])>)*)?$/.exec(name)?.[1],
    ),
  );
  const installed = new Set(
    declared.filter(({ group }) => group !== "peerDependencies").map(({ name }) => name),
  );
  return compare(
    declared
      .filter(({ name, group }) => group !== "peerDependencies" || !installed.has(name))
      .map((one) => ({
        ...one,
        mayBeAbsent:
          one.mayBeAbsent ||
          lock.overrides?.some(({ name, spec }) => spec === "-" && name.includes(one.name)),
      })),
    locked,
    (one, other) =>
      (one.group === other.group || one.group === "peerDependencies") &&
      (overridden.has(one.name) || isSameSpec(one.spec, other.spec)),
  );
}

function berryDifferences(declared: Declared[], locked: Requirement[]): Difference[] {
  const bare = (spec = ""): string => spec.replace(/^npm:/, "");
  return compare(
    declared.filter(({ group }) => group !== "peerDependencies"),
    locked.map((other) => ({ ...other, spec: bare(other.spec) })),
    (one, other) => /^(?:catalog|condition):/.test(one.spec ?? "") || isSameSpec(bare(one.spec), other.spec),
  );
}

/** Classic Yarn keeps one flat list of `name@range`, without the workspace's own packages. */
function classicDrift(lock: Lockfile, root: Manifest, packages: Manifest[], inventory: Inventory): Drift[] {
  const descriptors = new Set(lock.descriptors);
  const own = new Set(packages.map(({ data }) => data.name));
  const resolved = Object.keys(tableAt(root.data.resolutions));
  const isResolved = (name: string): boolean =>
    resolved.some((key) => key === name || key.endsWith(`/${name}`));
  const nameOf = (descriptor: string): string => /^@?[^@]*/.exec(descriptor)?.[0] ?? "";
  const drifts = packages.map((manifest) => {
    const declared = declaredIn(manifest).filter(({ mayBeAbsent }) => !mayBeAbsent);
    const differences = declared.flatMap((one): Difference | [] => {
      const { name, spec = "" } = one;
      const isLocked = declared.some((each) => each.name === name && descriptors.has(`${name}@${each.spec}`));
      if (isLocked || own.has(name)) return [];
      const other = [...(lock.roots ?? []), ...descriptors].find((each) => nameOf(each) === name);
      if (other === undefined) return missing(one);
      return REWRITTEN.test(spec) || isResolved(name)
        ? []
        : changed(one, { name, spec: other.slice(name.length + 1) });
    });
    return { manifest, differences };
  });

  const known = new Set(packages.flatMap(({ data }) => nodeRequirements(data).map(({ name }) => name)));
  const unused = [...new Set(lock.roots?.map(nameOf))].filter(
    (name) => !known.has(name) && !isResolved(name),
  );
  // A member that cannot be read may be what asks for them.
  const isSure = !inventory.unreadable.some(({ name }) => name === "package.json") || packages.length === 1;
  const differences = isSure ? unused.map((name) => ({ ...extra(name), isHarmless: true })) : [];
  return [...drifts, { manifest: root, differences }];
}
