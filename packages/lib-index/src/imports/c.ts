import { firstOf } from "../collections.ts";
import { endingWith, folderOf, join, resolved, type Resolver, type Tree, upFrom } from "./tree.ts";

/** The include path is the build's to set, so this tries the usual ones, then any file that the name ends. */
export function cResolver(tree: Tree): Resolver {
  return (found, from) => {
    const name = found.source.slice(1, -1);
    const isQuoted = found.source.startsWith('"');
    const above = upFrom(folderOf(from.path));
    const folders = [...(isQuoted ? above : []), ...above.map((up) => join(up, "include"))];
    const file = firstOf(folders, (folder) => [join(folder, name)].find(tree.has));
    // <time.h> is the system's, whatever else has that name.
    const mayBeAnywhere = isQuoted || /^(?!sys\/).+\//.test(name);
    return resolved(found, file ?? (mayBeAnywhere ? endingWith(tree, from.path, name) : undefined));
  };
}
