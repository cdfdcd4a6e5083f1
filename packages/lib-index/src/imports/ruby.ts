import { baseOf, folderOf, join, nearestFirst, resolved, type Resolver, type Tree } from "./tree.ts";

/** The folders that Bundler and the test runners put on the load path. */
const LOAD_PATH = /(?:^|\/)(?:lib|test|spec)\/$/;

export function rubyResolver(tree: Tree): Resolver {
  return (found, from) => {
    const name = `${found.source.replace(/\.rb$/, "")}.rb`;
    if (name.startsWith("."))
      return resolved(found, [join(folderOf(from.path), name), join(name)].find(tree.has));
    const onLoadPath = tree
      .named(baseOf(name))
      .filter((path) => path.endsWith(name) && LOAD_PATH.test(path.slice(0, -name.length)));
    return resolved(found, nearestFirst(from.path, onLoadPath)[0]);
  };
}
