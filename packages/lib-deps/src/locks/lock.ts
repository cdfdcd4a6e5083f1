export type Tool = "npm" | "pnpm" | "yarn" | "berry" | "cargo" | "uv" | "poetry";

export interface Requirement {
  name: string;
  /** The range that was asked for. Left out where a lockfile does not record it. */
  spec?: string;
  /** The list that holds it, such as `devDependencies`. */
  group?: string;
  /** What it was resolved to. */
  version?: string;
}

/** One of the project's own packages, as the lockfile remembers it. */
export interface Member {
  /** Its folder relative to the lockfile, or for Cargo its name. */
  id: string;
  version?: string;
  /** Left out where the lockfile does not record them. */
  requirements?: Requirement[];
}

/** The little of a lockfile that detectors ask about. */
export interface Lock {
  tool: Tool;
  members: Member[];
  /** Names that a locked package expects its user to install. */
  peers?: string[];
  /** The commands of each package that has any. pnpm says only that there are some, which is an empty list. */
  commands?: [name: string, commands: string[]][];
  /** Names that a third-party package depends on. */
  indirect?: string[];
  /** npm's format. */
  format?: number;
  /** pnpm's overrides, and its catalogs with the catalog's name as the group. */
  overrides?: Requirement[];
  catalogs?: Requirement[];
  /** A pnpmfile or package extensions may have rewritten the manifests. */
  isRewritten?: boolean;
  /** Classic Yarn's `name@range` keys, and those of them that no other entry asks for. */
  descriptors?: string[];
  roots?: string[];
  /** uv's `requires-python`. */
  python?: string;
  /** Poetry's hash of the manifest, and the release that wrote it. */
  contentHash?: string;
  writer?: string;
}
