import { parseTable, stringsIn, tableOf } from "./json.ts";
import {
  baseOf,
  endingWith,
  folderOf,
  join,
  nearestFirst,
  resolved,
  type Resolver,
  type Tree,
} from "./tree.ts";

/** A literal path, alone or after the file's own folder. */
const INCLUDED = /^\(?\s*(?:(?:__DIR__|dirname\(__FILE__\))\s*\.\s*)?["']\/?([^"'$]+)["']\s*\)?$/;

export function phpResolver(tree: Tree): Resolver {
  const autoloads = [...tree.manifests]
    .filter(([path]) => baseOf(path) === "composer.json")
    .flatMap(([path, text]) => {
      const { autoload, "autoload-dev": forTests } = parseTable(text);
      return [autoload, forTests]
        .flatMap((section) => Object.entries(tableOf(tableOf(section)["psr-4"])))
        .flatMap(([prefix, folders]) =>
          stringsIn(folders).map((folder) => ({
            prefix: prefix.replaceAll("\\", "/"),
            folder: join(folderOf(path), folder),
          })),
        );
    });

  const fileOfClass = (name: string, from: string): string | undefined => {
    const path = `${name.replaceAll("\\", "/").replace(/^\//, "")}.php`;
    const mapped = autoloads
      .filter(({ prefix }) => path.startsWith(prefix))
      .map(({ prefix, folder }) => join(folder, path.slice(prefix.length)))
      .filter(tree.has);
    // Without PSR-4, a class lies at the path that its whole name spells.
    return (
      nearestFirst(from, mapped)[0] ??
      mapped[0] ??
      (path.includes("/") ? endingWith(tree, from, path) : undefined)
    );
  };

  return (found, from) => {
    if (found.form === "star") {
      const path = INCLUDED.exec(found.source)?.[1];
      return resolved(found, path && [join(folderOf(from.path), path), join(path)].find(tree.has));
    }
    if (!found.source.endsWith("\\")) return resolved(found, fileOfClass(found.source, from.path));
    return found.members.map((member) =>
      resolved(
        { ...found, members: [{ ...member, name: member.name.replace(/.*\\/, "") }] },
        fileOfClass(found.source + member.name, from.path),
      ),
    );
  };
}
