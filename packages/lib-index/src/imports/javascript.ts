import { isBuiltin } from "node:module";
import { firstOf, groupBy, memoise } from "../collections.ts";
import { mapThrough, parseTable, stringsIn, tableOf } from "./json.ts";
import { baseOf, folderOf, join, nearestFirst, resolved, type Resolver, type Tree, upFrom } from "./tree.ts";
import { aliasTargets, tsconfigReader } from "./tsconfig.ts";

const EXTENSIONS = [".ts", ".tsx", ".js", ".jsx", ".mts", ".cts", ".mjs", ".cjs", ".d.ts", ".json", ".vue"];
const COMPILED_FROM: Record<string, string[]> = {
  ".js": [".ts", ".tsx", ".jsx", ".d.ts"],
  ".jsx": [".tsx"],
  ".mjs": [".mts", ".d.mts"],
  ".cjs": [".cts", ".d.cts"],
};
const BUILT_EXTENSION = /(?:\.(?:d|min|esm|cjs|umd))*\.[cm]?[jt]sx?$/;
const OUTPUT_FOLDER = /^(?:dist|build|out)\//;

export function javascriptResolver(tree: Tree): Resolver {
  const manifestIn = memoise((folder: string) =>
    parseTable(tree.manifests.get(join(folder, "package.json"))),
  );
  const manifestsByName = groupBy(
    [...tree.manifests.keys()].filter((path) => baseOf(path) === "package.json"),
    (path) => stringsIn(manifestIn(folderOf(path)).name)[0] ?? "",
  );
  const packageAround = (folder: string): string | undefined =>
    upFrom(folder).find((up) => tree.manifests.has(join(up, "package.json")));

  const packageNamed = (specifier: string, from: string): { folder: string; subpath: string } | undefined => {
    const [, name = "", rest = ""] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(specifier) ?? [];
    const [manifest] = name ? nearestFirst(from, manifestsByName.get(name) ?? []) : [];
    return manifest ? { folder: folderOf(manifest), subpath: `.${rest}` } : undefined;
  };
  const configsOf = tsconfigReader(tree, (specifier, from) => {
    const found = packageNamed(specifier, from);
    return found && join(found.folder, found.subpath);
  });

  const asFile = (path: string): string | undefined => {
    if (tree.has(path)) return path;
    const dot = path.lastIndexOf(".");
    const sources = COMPILED_FROM[path.slice(dot)]?.map((extension) => path.slice(0, dot) + extension) ?? [];
    return [...sources, ...EXTENSIONS.map((extension) => path + extension)].find(tree.has);
  };
  const asFileOrIndex = (path: string): string | undefined => asFile(path) ?? asFile(join(path, "index"));

  /** The source of a file that a package's build writes, or the file itself when it is source already. */
  const sourceOf = (folder: string, target: string): string | undefined => {
    const built = join(folder, target);
    const asWritten = asFileOrIndex(built);
    if (asWritten && !OUTPUT_FOLDER.test(join(target))) return asWritten;
    const byConfig = configsOf(folder).flatMap(({ outDir, rootDir = join(folder, "src") }) =>
      outDir && built.startsWith(`${outDir}/`) ? join(rootDir, built.slice(outDir.length + 1)) : [],
    );
    // dist/esm/a/b.js may come from src/esm/a/b.ts, src/a/b.ts or, as a bundle, src/b.ts.
    const segments = join(target).split("/");
    const endings = segments.map((_, start) => segments.slice(start).join("/"));
    const guesses = ["src", "source", "lib", ""].flatMap((top) =>
      endings.slice(top === "src" ? 0 : 1).map((ending) => join(folder, top, ending)),
    );
    const find = (guess: string): string | undefined => asFileOrIndex(guess.replace(BUILT_EXTENSION, ""));
    return firstOf([...byConfig, ...guesses], find) ?? asWritten;
  };

  /** Every condition of an export is tried, since any of them leads back to the same source. */
  const firstSource = (folder: string, targets: string[]): string | undefined => {
    const typesLast = targets.toSorted((a, b) => Number(a.includes(".d.")) - Number(b.includes(".d.")));
    return firstOf(typesLast, (target) => sourceOf(folder, target));
  };

  const inPackage = (folder: string, subpath: string): string | undefined => {
    const { exports, source, module, main, types } = manifestIn(folder);
    const bySubpath = Object.keys(tableOf(exports))[0]?.startsWith(".") ? tableOf(exports) : { ".": exports };
    const exported = mapThrough(bySubpath, subpath);
    if (subpath !== ".") return firstSource(folder, exported) ?? sourceOf(folder, subpath);
    return (
      firstSource(folder, [...exported, ...stringsIn([source, module, main, types])]) ??
      asFile(join(folder, "index")) ??
      asFile(join(folder, "src/index"))
    );
  };

  const atPath = (path: string, isFolder = false): string | undefined => {
    const file = isFolder ? undefined : asFile(path);
    if (file) return file;
    return tree.manifests.has(join(path, "package.json"))
      ? inPackage(path, ".")
      : asFile(join(path, "index"));
  };

  /** A relative path into the package's own output, which is seldom committed, leads to its source. */
  const asBuilt = (own: string, path: string): string | undefined => {
    const top = own && `${own}/`;
    const inOwn = path.slice(top.length);
    return path.startsWith(top) && /^(?:dist|build|out|lib)(?:\/|$)/.test(inOwn)
      ? sourceOf(own, inOwn)
      : undefined;
  };

  const resolve = (specifier: string, from: string): string | undefined => {
    const folder = folderOf(from);
    const own = packageAround(folder);
    if (/^\.\.?(?:\/|$)/.test(specifier)) {
      const path = join(folder, specifier);
      const namesFolder = /(?:^|\/)\.{0,2}$/.test(specifier);
      return atPath(path, namesFolder) ?? (own === undefined ? undefined : asBuilt(own, path));
    }
    if (isBuiltin(specifier)) return undefined;
    const aliases = configsOf(folder).flatMap((config) => aliasTargets(config, specifier));
    const aliased = firstOf(aliases, atPath);
    if (aliased) return aliased;
    if (specifier.startsWith("#") && own !== undefined)
      return firstSource(own, mapThrough(tableOf(manifestIn(own).imports), specifier));
    const named = packageNamed(specifier, from);
    return named && inPackage(named.folder, named.subpath);
  };

  return (found, from) => resolved(found, resolve(found.source.replace(/\?.*/, ""), from.path));
}
