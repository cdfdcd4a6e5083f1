import {
  foldersAbove,
  type Inventory,
  type Lockfile,
  type Manifest,
  type Requirement,
  textAt,
} from "@bundlebox/lib-deps";
import { type Table, tableAt } from "@bundlebox/lib-detect";
import { changed, compare, type Declared, type Difference, type Drift } from "./compare.ts";
import { isSameSpec } from "./specs.ts";

export function pnpmDifferences(lock: Lockfile, declared: Declared[], locked: Requirement[]): Difference[] {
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

/** pnpm copies overrides and catalogs into the lockfile, and refuses a frozen install when they have changed since. */
export function pnpmSettingsDrift(lock: Lockfile, root: Manifest, inventory: Inventory): Drift[] {
  const workspace = foldersAbove(lock.folder)
    .map((folder) => inventory.manifest(folder, "pnpm-workspace.yaml"))
    .find(Boolean);
  // A package below a workspace may or may not have been locked with its settings.
  if (workspace && workspace.folder !== lock.folder) return [];
  if (
    lock.isRewritten ||
    inventory.unreadable.some(({ name, folder }) => name === "pnpm-workspace.yaml" && folder === lock.folder)
  )
    return [];
  return [overridesDrift(lock, root, workspace), ...(workspace ? [catalogsDrift(lock, workspace)] : [])];
}

function overridesDrift(lock: Lockfile, root: Manifest, workspace: Manifest | undefined): Drift {
  const major = Number(/^pnpm@(\d+)/.exec(textAt(root.data, "packageManager") ?? "")?.[1]);
  const inPackage = { ...tableAt(root.data.resolutions), ...tableAt(root.data, "pnpm", "overrides") };
  const inWorkspace = tableAt(workspace?.data.overrides);
  const differencesFrom = (overrides: Table): Difference[] =>
    compare(
      Object.entries(overrides).map(([name, spec]) => ({ name, spec: String(spec), keys: [name] })),
      lock.overrides ?? [],
      // These two refer to a range that stands elsewhere.
      (one, other) => one.spec === other.spec || /^(?:\$|catalog:)/.test(one.spec ?? ""),
    ).map((difference) => ({ ...difference, text: `the override of ${difference.text}` }));

  // Which of the two files wins depends on pnpm's release, and from 11 on package.json is not read.
  const isRecent = major >= 11;
  const hasOwn = Object.keys(inWorkspace).length > 0;
  const readings = [isRecent || hasOwn ? inWorkspace : inPackage];
  if (!isRecent && hasOwn && Object.keys(inPackage).length > 0)
    readings.push({ ...inPackage, ...inWorkspace }, inPackage);
  const [differences = []] = readings.map(differencesFrom).toSorted((a, b) => a.length - b.length);
  return { manifest: workspace && hasOwn ? workspace : root, differences };
}

/** Only the entries in use are locked, so one that the lockfile lacks is no fault. */
function catalogsDrift(lock: Lockfile, workspace: Manifest): Drift {
  const catalogs = { default: workspace.data.catalog, ...tableAt(workspace.data.catalogs) };
  const differences = (lock.catalogs ?? []).flatMap((locked): Difference | [] => {
    const { name, group = "" } = locked;
    const spec = textAt(tableAt(catalogs, group), name);
    if (spec === locked.spec) return [];
    return spec === undefined
      ? { text: `${name} is locked but no longer in the ${group} catalog` }
      : changed({ name, spec, keys: [name] }, locked);
  });
  return { manifest: workspace, differences };
}
