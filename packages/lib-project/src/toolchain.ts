import path from "node:path";
import type { Check, Environment } from "@bundlebox/core";
import { withinDepth } from "@bundlebox/core/internal";
import type { FileTree } from "@bundlebox/lib-git";

/** One folder of a tree, with paths relative to it. */
export interface Folder {
  /** "." for the root. */
  path: string;
  files: readonly string[];
  has(file: string): boolean;
  read(file: string): Promise<string | undefined>;
  readAll(files: string[]): Promise<(string | undefined)[]>;
}

/** How to set up and check one folder in one language. */
export interface Recipe {
  /** The package manager or build tool. */
  manager: string;
  install: string[];
  commands: Partial<Record<Exclude<Check["role"], "install" | "check">, string>>;
  /** True when installing copies or runs the project's own code, so that every change needs a new install. */
  installsFromSource?: boolean;
  /** A build folder that its tool keeps correct by itself, so that it can stay from one commit to the next. */
  buildCache?: string;
  /** Variables that point tools at the copy of this folder in `place`. */
  environment?(place: string, env: Environment): Record<string, string>;
  /** The project's own packages, each with where it would really be loaded from. */
  resolveOwnPackages?(place: string, env: Environment): Promise<{ name: string; location: string }[]>;
}

export interface Toolchain {
  /** Matches the names of the files that decide what an install does. */
  manifests: RegExp;
  /** What its tools leave behind, as .gitignore patterns. */
  litter: string[];
  infer(folder: Folder, env: Environment): Promise<Recipe | undefined>;
}

/** Folders whose manifests describe something other than the project itself. */
export const NOT_THE_PROJECT =
  /(?:^|\/)(?:\.[^/]+|_*(?:examples?|samples?|demos?|docs?|tests?|fixtures?|testdata|templates?|vendor|third_party|node_modules|benchmarks?)_*)\//i;

export function folderOf(tree: FileTree, folder: string): Folder {
  const full = (file: string): string => path.posix.join(folder, file);
  const prefix = folder === "." ? "" : `${folder}/`;
  return {
    path: folder,
    files: prefix
      ? tree.paths.filter((file) => file.startsWith(prefix)).map((file) => file.slice(prefix.length))
      : tree.paths,
    has: (file) => tree.has(full(file)),
    read: async (file) => (await tree.read([full(file)]))[0],
    readAll: (files) => tree.read(files.map(full)),
  };
}

/** A manifest that does not parse reads as empty: its own tool will say what is wrong with it. */
export function parseOrEmpty<Data>(
  parse: (text: string) => unknown,
  text: string | undefined,
): Partial<Data> {
  try {
    return { ...(withinDepth(parse(text ?? "")) as Partial<Data>) };
  } catch {
    return {};
  }
}
