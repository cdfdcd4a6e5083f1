import type { Lockfile, Manifest, Requirement } from "@bundlebox/lib-deps";
import { changed, compare, type Declared, type Difference, missing } from "./compare.ts";
import { mayAllow } from "./ranges.ts";
import { isSameSpec } from "./specs.ts";

/** `npm ci` asks only that the locked versions satisfy the manifest. */
export function npmDifferences(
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
