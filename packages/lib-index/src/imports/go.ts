import { groupBy } from "../collections.ts";
import { baseOf, folderOf, join, nearestFirst, type Resolver, type Tree, upFrom } from "./tree.ts";

/** An import names a package, and so every file of a folder but its tests. */
export function goResolver(tree: Tree): Resolver {
  const modules = groupBy(
    [...tree.manifests.keys()].filter((path) => baseOf(path) === "go.mod"),
    (path) => /^\s*module\s+"?([^\s"]+)/m.exec(tree.manifests.get(path) ?? "")?.[1] ?? "",
  );
  return (found, from) => {
    const name = upFrom(found.source).find((prefix) => prefix && modules.has(prefix)) ?? "";
    const [manifest] = name ? nearestFirst(from.path, modules.get(name) ?? []) : [];
    const files = manifest ? tree.within(join(folderOf(manifest), found.source.slice(name.length + 1))) : [];
    return { ...found, files: files.filter((file) => file.endsWith(".go") && !file.endsWith("_test.go")) };
  };
}
