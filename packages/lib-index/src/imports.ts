// Imports are resolved from the index alone, never from the disk, so a commit resolves as a checkout does.
import type { Import } from "@bundlebox/kernel";
import { memoise } from "./collections.ts";
import { cResolver } from "./imports/c.ts";
import { type Edges, edgesOf } from "./imports/edges.ts";
import { goResolver } from "./imports/go.ts";
import { javaResolver } from "./imports/java.ts";
import { javascriptResolver } from "./imports/javascript.ts";
import { phpResolver } from "./imports/php.ts";
import { pythonResolver } from "./imports/python.ts";
import { rubyResolver } from "./imports/ruby.ts";
import { rustResolver } from "./imports/rust.ts";
import { openTree, resolved, type Resolver, type Tree } from "./imports/tree.ts";
import type { Slot } from "./store.ts";
import type { ImportGraph, Index, ResolvedImport } from "./types.ts";

const RESOLVERS: Record<string, (tree: Tree) => Resolver> = {
  javascript: javascriptResolver,
  typescript: javascriptResolver,
  tsx: javascriptResolver,
  python: pythonResolver,
  go: goResolver,
  rust: rustResolver,
  java: javaResolver,
  c: cResolver,
  cpp: cResolver,
  ruby: rubyResolver,
  php: phpResolver,
  // A `using` names a namespace, which any number of files may add to.
  c_sharp: () => (found) => resolved(found, undefined),
};

export async function openImports(index: Index, slot: Slot<Edges>): Promise<ImportGraph> {
  const tree = await openTree(index);
  const resolverFrom = memoise((create: (tree: Tree) => Resolver) => create(tree));
  const importsOf = memoise((path: string): ResolvedImport[] => {
    const file = index.file(path);
    const create = RESOLVERS[file?.language ?? ""];
    return file && create ? file.outline().imports.flatMap((found) => resolverFrom(create)(found, file)) : [];
  });

  let edges: ReturnType<typeof edgesOf> | undefined;
  const allEdges = (): ReturnType<typeof edgesOf> => (edges ??= edgesOf(index, tree, importsOf, slot));

  const originOf = (path: string, name: string, seen: Set<string>): ReturnType<ImportGraph["originOf"]> => {
    if (seen.has(`${path}\0${name}`)) return undefined;
    seen.add(`${path}\0${name}`);
    const passedOn = importsOf(path).flatMap(({ files, members }) =>
      members
        .filter((member) => (member.alias ?? member.name) === name)
        .flatMap((member) => files.map((file) => ({ path: file, name: member.name }))),
    );
    const declarations = index.file(path)?.outline().declarations ?? [];
    if (declarations.some((each) => each.name === name && each.kind !== "method" && each.kind !== "impl"))
      return { path, name };
    for (const next of passedOn) {
      const origin = originOf(next.path, next.name, seen);
      if (origin) return origin;
    }
    for (const file of importsOf(path).flatMap(({ form, files }) => (form === "star" ? files : []))) {
      const origin = originOf(file, name, seen);
      if (origin) return origin;
    }
    // A default export, or one made by code that no query describes, still ends the trail here.
    return passedOn[0];
  };

  return {
    importsOf,
    importersOf: (path) => allEdges().importersOf(path),
    importerCount: (path) => allEdges().importerCount(path),
    resolve(source, from) {
      const file = index.file(from);
      const found: Import = { source, line: 1, form: "named", members: [], isReexport: false };
      return file && [resolverFrom(javascriptResolver)(found, file)].flat()[0]?.files[0];
    },
    originOf: (path, name) => originOf(path, name, new Set()),
  };
}
