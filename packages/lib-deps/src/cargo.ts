import { posix } from "node:path";
import { stringsIn, tableAt } from "@bundlebox/lib-detect";
import type { Inventory, Manifest } from "./inventory.ts";
import { foldersAbove, textAt } from "./values.ts";

/** A dependency of a Cargo package, with what it inherits from its workspace filled in. */
export interface Crate {
  /** What the manifest and the code call it. */
  key: string;
  /** What the registry and the lockfile call it. */
  name: string;
  keys: string[];
  spec: string | undefined;
  /** Its folder, for a path dependency. */
  folder: string | undefined;
  isOptional: boolean;
  features: string[];
}

const LIST = /^(?:(?:dev|build)[-_])?dependencies$/;

export function cratesOf(manifest: Manifest, inventory: Inventory): Crate[] {
  const { data } = manifest;
  const root = foldersAbove(manifest.folder)
    .map((folder) => inventory.manifest(folder, "Cargo.toml"))
    .find((each) => each?.data.workspace);
  const holders = [[], ...Object.keys(tableAt(data.target)).map((target) => ["target", target])];
  const lists = holders.flatMap((keys) =>
    Object.keys(tableAt(data, ...keys)).flatMap((list) => (LIST.test(list) ? [[...keys, list]] : [])),
  );
  return lists.flatMap((keys) =>
    Object.entries(tableAt(data, ...keys)).map(([key, own]) => {
      const inherits = tableAt(own).workspace === true;
      const entry = inherits ? tableAt(root?.data, "workspace", "dependencies")[key] : own;
      const path = textAt(entry, "path");
      return {
        key,
        name: textAt(entry, "package") ?? key,
        keys: [...keys, key],
        spec: typeof entry === "string" ? entry : textAt(entry, "version"),
        folder: path && posix.join((inherits && root ? root : manifest).folder, path, "."),
        isOptional: tableAt(own).optional === true,
        features: stringsIn([tableAt(own).features, tableAt(entry).features]),
      };
    }),
  );
}
