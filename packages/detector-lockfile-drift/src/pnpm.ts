// pnpm copies overrides and catalogs into the lockfile, and refuses a frozen install when they have changed since.
import { foldersAbove, type Inventory, type Lockfile, type Manifest, textAt } from "@bundlebox/lib-deps";
import { type Table, tableAt } from "@bundlebox/lib-detect";
import { changed, compare, type Difference, type Drift } from "./compare.ts";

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
  const hasOwn = Object.keys(inWorkspace).length > 0;
  const readings =
    major >= 11
      ? [inWorkspace]
      : hasOwn
        ? [
            inWorkspace,
            { ...inPackage, ...inWorkspace },
            ...(Object.keys(inPackage).length > 0 ? [inPackage] : []),
          ]
        : [inPackage];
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
