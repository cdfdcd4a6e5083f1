import { firstOf, memoise } from "../collections.ts";
import { mapThrough, parseTable, stringsIn, type Table, tableOf } from "./json.ts";
import { folderOf, join, type Tree, upFrom } from "./tree.ts";

/** Folders are from the repository's root. */
export interface Tsconfig {
  baseUrl?: string;
  rootDir?: string;
  outDir?: string;
  paths?: { patterns: Table; folder: string };
}

const FOLDER_OPTIONS = ["baseUrl", "rootDir", "outDir"] as const;

/** The configs that govern a folder: the nearest one, then those it refers to, such as tsconfig.app.json. */
export function tsconfigReader(
  tree: Tree,
  inPackage: (specifier: string, from: string) => string | undefined,
): (folder: string) => Tsconfig[] {
  const json = memoise((file: string) => parseTable(tree.manifests.get(file)));
  const configAt = (path: string): string | undefined =>
    [path, `${path}.json`, join(path, "tsconfig.json")].find((file) => tree.manifests.has(file));

  const read = (file: string, chain: string[] = []): Tsconfig => {
    const folder = folderOf(file);
    const config: Tsconfig = {};
    for (const name of stringsIn(json(file).extends)) {
      const place = name.startsWith(".") ? join(folder, name) : inPackage(name, file);
      const base = place === undefined ? undefined : configAt(place);
      if (base && !chain.includes(base)) Object.assign(config, read(base, [...chain, file]));
    }
    const options = tableOf(json(file).compilerOptions);
    for (const key of FOLDER_OPTIONS) {
      const value = options[key];
      if (typeof value === "string") config[key] = join(folder, value);
    }
    if (options.paths) config.paths = { patterns: tableOf(options.paths), folder };
    return config;
  };

  const withReferences = memoise((file: string) => {
    const beside = stringsIn(json(file).references)
      .flatMap((path) => configAt(join(folderOf(file), path)) ?? [])
      .filter((other) => folderOf(other) === folderOf(file));
    return [file, ...beside].map((each) => read(each));
  });
  return memoise((folder) => {
    const file = firstOf(upFrom(folder), (up) =>
      [join(up, "tsconfig.json"), join(up, "jsconfig.json")].find((each) => tree.manifests.has(each)),
    );
    return file ? withReferences(file) : [];
  });
}

/** Where a config says to look for a name that is not relative. */
export function aliasTargets({ baseUrl, paths }: Tsconfig, specifier: string): string[] {
  const mapped = paths
    ? mapThrough(paths.patterns, specifier).map((target) => join(baseUrl ?? paths.folder, target))
    : [];
  return baseUrl === undefined ? mapped : [...mapped, join(baseUrl, specifier)];
}
