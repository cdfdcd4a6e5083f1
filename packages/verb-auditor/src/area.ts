// An area is a folder, so that its name means the same however the tree around it grows.
import { createHash } from "node:crypto";
import nodePath, { posix } from "node:path";
import {
  type FileInfo,
  type Host,
  type ProjectView,
  type SkippedFile,
  suggest,
  UserError,
} from "@bundlebox/core";
import { languageOf } from "@bundlebox/kernel";
import { readCheckoutFile } from "@bundlebox/lib-git";
import type { Project } from "@bundlebox/lib-scan";

export const AREA_INPUT = {
  area: { type: "string", positional: true, required: true, summary: 'A folder, or "." for the whole tree' },
} as const;

/** After a folder's name, leaves out the folders inside it. */
const TOP_ONLY = ":top";
const MOST_SOURCE_FILES = 100;
const FEW_FILES = 3;
const MANIFEST = /(?:^|\/)(?:package\.json|pyproject\.toml|Cargo\.toml|go\.mod|pom\.xml|composer\.json)$/;
const HASH_LENGTH = 12;

export interface Area {
  name: string;
  files: FileInfo[];
  /** The project's own source among them. */
  code: FileInfo[];
  /** Code that is too large to index, or cannot be read. */
  unread: SkippedFile[];
  /** The start of each file's hash, by path. */
  hashes: Map<string, string>;
  /** Changes when any file does. */
  content: string;
}

export function isInArea(name: string, path: string): boolean {
  // Recording a review must not change what was reviewed.
  if (path.startsWith(".bundlebox/")) return false;
  const folder = folderOf(name);
  return name.endsWith(TOP_ONLY)
    ? posix.dirname(path) === folder
    : folder === "." || path.startsWith(`${folder}/`);
}

export function folderOf(name: string): string {
  return name.endsWith(TOP_ONLY) ? name.slice(0, -TOP_ONLY.length) : name;
}

export function shortDigest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, HASH_LENGTH);
}

export function areaNamed({ view, index }: Project, name: string): Area {
  const files = view.files.filter(({ path }) => isInArea(name, path));
  const unread = index.skipped.filter(
    ({ path, reason }) =>
      isInArea(name, path) && languageOf(path) && !/^(?:minified|symbolic link)/.test(reason),
  );
  // Line ends differ from one clone to the next.
  const digestOf = (path: string): string =>
    shortDigest((readCheckoutFile(view.root, path) ?? "").replaceAll("\r\n", "\n"));
  const hashes = new Map([...files, ...unread].map(({ path }) => [path, digestOf(path)]));
  const content = shortDigest(
    [...hashes]
      .map((entry) => entry.join("\0"))
      .toSorted()
      .join("\0"),
  );
  return { name, files, code: files.filter(({ role }) => role === "source"), unread, hashes, content };
}

/** The area that the user means: a folder from where they stand, or else a name as `areas` lists it. */
export function resolveArea(host: Host, project: Project, typed: string): Area {
  const folder = folderOf(typed).replaceAll("\\", "/");
  for (const base of [host.cwd, host.root]) {
    const relative =
      nodePath.relative(host.root, nodePath.resolve(base, folder)).replaceAll("\\", "/") || ".";
    const area = areaNamed(project, typed.endsWith(TOP_ONLY) ? relative + TOP_ONLY : relative);
    if (area.hashes.size > 0) return area;
  }
  const names = areaNames(project.view);
  const hint = suggest(typed, names);
  throw new UserError(
    `"${typed}" is not a folder that holds any of the repository's files.`,
    hint.startsWith("Did") ? hint : `List the areas with "${host.bin} auditor areas".`,
  );
}

/** Divides the source so that each file is in one area: by package, and then until an area is small enough to review. */
export function areaNames({ files }: ProjectView): string[] {
  const packages = files.flatMap(({ path, role }) =>
    role === "other" && MANIFEST.test(path) ? posix.dirname(path) : [],
  );
  const divide = (folder: string, paths: string[]): string[] => {
    const start = folder === "." ? "" : `${folder}/`;
    const holdsPackage = packages.some(
      (inner) =>
        inner !== folder && inner.startsWith(start) && paths.some((path) => path.startsWith(`${inner}/`)),
    );
    if (!holdsPackage && paths.length <= MOST_SOURCE_FILES) return [folder];
    const children = new Map<string, string[]>();
    for (const path of paths) {
      const end = path.indexOf("/", start.length);
      const child = end < 0 ? folder + TOP_ONLY : path.slice(0, end);
      if (!children.get(child)?.push(path)) children.set(child, [path]);
    }
    // A folder for each locale or icon is one thing, however many there are.
    const isUniform = [...children].every(
      ([child, own]) => child.endsWith(TOP_ONLY) || own.length <= FEW_FILES,
    );
    if (!holdsPackage && isUniform) return [folder];
    return [...children].flatMap(([child, own]) => (child.endsWith(TOP_ONLY) ? child : divide(child, own)));
  };
  const source = files.flatMap(({ path, role }) => (role === "source" ? path : []));
  return source.length > 0 ? divide(".", source).toSorted() : [];
}

/** An area's name as a word of a command line. */
export function quoted(name: string): string {
  return /^[\p{L}\p{N}_./:@+-]+$/u.test(name) ? name : `'${name.replaceAll("'", String.raw`'\''`)}'`;
}
