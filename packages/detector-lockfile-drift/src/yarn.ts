import {
  type Inventory,
  type Lockfile,
  type Manifest,
  nodeRequirements,
  type Requirement,
} from "@bundlebox/lib-deps";
import { tableAt } from "@bundlebox/lib-detect";
import { changed, compare, type Declared, type Difference, type Drift, extra, missing } from "./compare.ts";
import { declaredIn, isSameSpec, REWRITTEN } from "./specs.ts";

export function berryDifferences(declared: Declared[], locked: Requirement[]): Difference[] {
  const bare = (spec = ""): string => spec.replace(/^npm:/, "");
  return compare(
    declared.filter(({ group }) => group !== "peerDependencies"),
    locked.map((other) => ({ ...other, spec: bare(other.spec) })),
    (one, other) => /^(?:catalog|condition):/.test(one.spec ?? "") || isSameSpec(bare(one.spec), other.spec),
  );
}

/** Classic Yarn keeps one flat list of `name@range`, without the workspace's own packages. */
export function classicDrift(
  lock: Lockfile,
  root: Manifest,
  packages: Manifest[],
  inventory: Inventory,
): Drift[] {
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
