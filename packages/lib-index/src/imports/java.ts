import { firstOf, memoise } from "../collections.ts";
import { endingWith, resolved, type Resolver, type Tree, upFrom } from "./tree.ts";

/** A class lies at the path that its name spells, under any source root. */
export function javaResolver(tree: Tree): Resolver {
  const inPackage = memoise((path: string) =>
    tree
      .folders()
      .filter((folder) => folder === path || folder.endsWith(`/${path}`))
      .flatMap(tree.within)
      .filter((file) => file.endsWith(".java")),
  );
  return (found, from) => {
    const path = found.source.replaceAll(/\s/g, "").replaceAll(".", "/");
    // A nested class or a static member adds names after the file's own.
    const owners = upFrom(path).filter((owner) => /\/[^a-z/][^/]*$/.test(owner));
    const file = firstOf(owners, (owner) => endingWith(tree, from.path, `${owner}.java`));
    return !file && found.form === "star" ? { ...found, files: inPackage(path) } : resolved(found, file);
  };
}
