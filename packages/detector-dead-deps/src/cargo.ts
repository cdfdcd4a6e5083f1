import { posix } from "node:path";
import type { FileInfo, ProjectView } from "@bundlebox/core";
import { type Crate, cratesOf, type Inventory, type Manifest, textAt } from "@bundlebox/lib-deps";
import { escapeRegExp, isIn, stringsIn, tableAt } from "@bundlebox/lib-detect";
import { type Entry, type Sign, type Suspect, wordPattern } from "./search.ts";

/** Linked, or listed for what they do to the build. */
const USED_BY_PRESENCE =
  /[-_](?:sys|src)$|workspace[-_]hack|^(?:compiler_builtins|cargo-husky|rustc-std-workspace-.*|panic[-_].*)$/;
/** Crates that the code from another's macros names. */
const COMPANIONS: [host: RegExp, companion: RegExp][] = [
  [/^serde[-_](?:derive|repr|with)|^(?:config|schemars)$/, /^serde$/],
  [/^tauri$/, /^serde(?:_json)?$/],
  [/^(?:tonic|prost)/, /^(?:prost|tonic|bytes)/],
  [/^strum_macros$/, /^strum$/],
  [/^num-derive$/, /^num-traits$/],
  [/^(?:wasm-bindgen|worker)/, /^wasm-bindgen(?:-futures)?$/],
  [/^(?:cached|rstest)$/, /^(?:once_cell|futures|async-std)$/],
  [/^(?:test-log|tracing-test)$/, /^(?:env_logger|tracing(?:-subscriber)?)$/],
  [
    /^(?:quickcheck_macros|proptest-derive|pest_derive|napi-derive|phf_codegen)$/,
    /^(?:quickcheck|proptest|pest|napi|phf)$/,
  ],
];
/** Code that a build script writes can use any dependency. */
const GENERATED = /include!\s*\(\s*concat!\s*\(\s*env!|include_proto!|include_generated/;
const FROM_OUTSIDE = /(?:#\[path\s*=|include!\s*\()\s*"(\.\.\/[^"]+)"/g;

type FileTest = (file: FileInfo) => boolean;

export function cargoSuspects(project: ProjectView, inventory: Inventory): Suspect[] {
  const manifests = inventory
    .manifests("Cargo.toml")
    .filter(({ path }) => project.file(path)?.role === "other");
  const indirect = new Set(
    inventory.lockfiles.flatMap((lock) => (lock.tool === "cargo" ? (lock.indirect ?? []) : [])),
  );
  return manifests.flatMap((manifest) => {
    const { folder, data } = manifest;
    const crates = cratesOf(manifest, inventory);
    const settings = JSON.stringify([data.features, tableAt(data.package).metadata]);
    const targets = stringsIn([
      data.lib,
      data.bin,
      data.test,
      data.bench,
      data.example,
      tableAt(data.package).build,
    ]);
    const reachesOut = targets.some((target) => target.startsWith("../"));
    const isOwn = ({ path }: FileInfo): boolean =>
      /\.(?:rs|md|lalrpop|in|html|j2)$/.test(path) && (reachesOut || isIn(folder, path));
    const neighbours = crates.flatMap((crate) => crate.folder ?? []);
    const isNeighbours = ({ path }: FileInfo): boolean =>
      path.endsWith(".rs") && neighbours.some((each) => isIn(each, path));

    const isImplied = ({ key, name, spec, isOptional, features, keys }: Crate): boolean =>
      isOptional ||
      USED_BY_PRESENCE.test(name) ||
      wordPattern(key).test(settings) ||
      // Listed to pin, or to switch on a feature of, what another dependency uses.
      ((features.length > 0 || /^[=<]/.test(spec ?? "")) &&
        (indirect.has(name) || /^(?:getrandom|openssl|rustls|ring|time|uuid)$/.test(name))) ||
      keys[1] === "cfg(any())" ||
      COMPANIONS.some(
        ([host, companion]) =>
          companion.test(name) && crates.some((other) => other.name !== name && host.test(other.name)),
      );

    return crates.flatMap((crate): Suspect | [] => {
      if (isImplied(crate)) return [];
      const signs = identifiersOf(crate, crates, inventory).map((word) => signOf(word, isOwn, isNeighbours));
      signs.push({
        word: "include",
        patternFor: (file) => (isOwn(file) && file.language ? GENERATED : undefined),
      });
      return { path: manifest.path, name: crate.key, lockedAs: crate.name, place: crate.keys, signs };
    });
  });
}

function signOf(identifier: string, isOwn: FileTest, isNeighbours: FileTest): Sign {
  const name = escapeRegExp(identifier);
  const used = new RegExp(
    String.raw`(?<!\w|\w::)${name}(?:\s*::|!)|\b(?:use|extern\s+crate)\s+(?:::)?(?:\{(?:[^;]*[,\s])?)?${name}\s*[;,}a]|#\[${name}\b|=\s*"${name}"`,
  );
  // A macro of a neighbouring crate may expand to code that names it.
  const expanded = new RegExp(String.raw`(?:macro_export|quote(?:_spanned)?!)[^]*\b${name}::`);
  return {
    word: identifier,
    patternFor: (file) => (isOwn(file) ? used : isNeighbours(file) ? expanded : undefined),
  };
}

/** A crate's library may be named with a part less: `md-5` is `md5`, and `tiny-bip39` is `bip39`. */
function identifiersOf({ key, name, folder }: Crate, others: Crate[], inventory: Inventory): string[] {
  const library = folder && textAt(inventory.manifest(folder, "Cargo.toml")?.data.lib, "name");
  const shorter = [key.replace(/^(?:[^-_]+[-_]|lib)/, ""), key.replace(/[-_][^-_]+$/, "")].filter(
    (each) => !/^(?:core|std|alloc)$/.test(each) && !others.some((other) => other.key === each),
  );
  const spellings =
    key === name ? (folder ? [library || key] : [key, key.replaceAll("-", ""), ...shorter]) : [key];
  return [...new Set(spellings.map((each) => each.replaceAll("-", "_").replace(/^Inflector$/, "inflector")))];
}

/** Says whether a crate's code takes in files from outside its folder that name the dependency. */
export async function isUsedFromOutside(project: ProjectView, { path, name }: Entry): Promise<boolean> {
  const folder = posix.dirname(path);
  const used = new RegExp(String.raw`\b${escapeRegExp(name.replaceAll("-", "_"))}\b`);
  for (const file of project.files.filter((each) => each.language === "rust" && isIn(folder, each.path))) {
    for (const [, target = ""] of (await project.read(file.path))?.text.matchAll(FROM_OUTSIDE) ?? []) {
      const included = posix.join(posix.dirname(file.path), target);
      if (isIn(folder, included)) continue;
      // The file may have modules of its own beside it.
      for (const other of project.files.filter(
        (each) => each.language === "rust" && isIn(posix.dirname(included), each.path),
      ))
        if (used.test((await project.read(other.path))?.text ?? "")) return true;
    }
  }
  return false;
}

/** Entries of `[workspace.dependencies]` that no package inherits. */
export function uninherited(project: ProjectView, inventory: Inventory): Entry[] {
  const manifests = inventory.manifests("Cargo.toml");
  if (inventory.unreadable.some(({ name }) => name === "Cargo.toml")) return [];
  return manifests.flatMap(({ path, data }: Manifest) => {
    const shared = Object.entries(tableAt(data, "workspace", "dependencies"));
    const members = stringsIn(tableAt(data.workspace).members).map((glob) =>
      posix.join(posix.dirname(path), glob, "Cargo.toml"),
    );
    // A member may lie in a submodule, or be generated.
    const isAllSeen = members.every((member) => member.includes("*") || project.file(member));
    if (shared.length === 0 || !isAllSeen || project.file(path)?.role !== "other") return [];
    const inherited = new Set(
      manifests.flatMap((manifest) => cratesOf(manifest, inventory).map(({ key }) => key)),
    );
    // Workspaces list all of their own crates by custom.
    return shared
      .filter(([key, entry]) => !inherited.has(key) && !tableAt(entry).path)
      .map(([name]) => ({ path, name, place: ["workspace", "dependencies", name], isCertain: true }));
  });
}
