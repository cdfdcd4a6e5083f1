import { withinDepth } from "@bundlebox/core/internal";
import { parse } from "smol-toml";
import { groupBy, memoise } from "../collections.ts";
import { stringsIn, type Table, tableOf } from "./json.ts";
import { baseOf, folderOf, join, nearestFirst, type Tree, upFrom } from "./tree.ts";

/** What the Cargo.toml files say. */
interface Crates {
  /** Whether a crate starts at this file. */
  isRoot(file: string): boolean;
  /** Where the repository's own library starts that `from` knows by this name. */
  libraryFile(name: string, from: string): string | undefined;
}

/** Cargo builds each of these as a crate of its own. */
const TARGET = /^(?:build|src\/(?:lib|main)|(?:src\/bin|tests|examples|benches)\/[^/]+(?:\/main)?)\.rs$/;

export function openCrates(tree: Tree): Crates {
  const manifestAt = memoise((path: string): Table => {
    try {
      return withinDepth(parse(tree.manifests.get(path) ?? ""));
    } catch {
      return {};
    }
  });
  const manifests = [...tree.manifests.keys()].filter((path) => baseOf(path) === "Cargo.toml");
  const byCrateName = groupBy(manifests, (path) => {
    const { lib, package: about } = manifestAt(path);
    return stringsIn([tableOf(lib).name, tableOf(about).name])[0]?.replaceAll("-", "_") ?? "";
  });
  const declaredRoots = new Set(
    manifests.flatMap((path) =>
      ["lib", "bin", "test", "example", "bench"]
        .flatMap((kind) => [manifestAt(path)[kind]].flat())
        .flatMap((target) => stringsIn(tableOf(target).path).map((file) => join(folderOf(path), file))),
    ),
  );
  const manifestOf = (file: string): string | undefined =>
    upFrom(folderOf(file))
      .map((up) => join(up, "Cargo.toml"))
      .find((path) => tree.manifests.has(path));

  const isRoot = memoise((file: string): boolean => {
    const top = folderOf(manifestOf(file) ?? "");
    return declaredRoots.has(file) || TARGET.test(top ? file.slice(top.length + 1) : file);
  });

  const libraryFile = (name: string, from: string): string | undefined => {
    const dependencies = tableOf(manifestAt(manifestOf(from) ?? "").dependencies);
    const { package: renamed } = tableOf(dependencies[name] ?? dependencies[name.replaceAll("_", "-")]);
    const crate = stringsIn(renamed)[0]?.replaceAll("-", "_") ?? name;
    const [manifest] = nearestFirst(from, byCrateName.get(crate) ?? []);
    if (!manifest) return undefined;
    const file = join(
      folderOf(manifest),
      stringsIn(tableOf(manifestAt(manifest).lib).path)[0] ?? "src/lib.rs",
    );
    return tree.has(file) ? file : undefined;
  };

  return { isRoot, libraryFile };
}
