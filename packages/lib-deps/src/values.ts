import { posix } from "node:path";
import { type Table, tableAt } from "@bundlebox/lib-detect";

export function textAt(value: unknown, key: string): string | undefined {
  const found = tableAt(value)[key];
  return typeof found === "string" ? found : undefined;
}

export function listAt(value: unknown, key: string): unknown[] {
  const found = tableAt(value)[key];
  return Array.isArray(found) ? found : [];
}

export function tablesAt(value: unknown, key: string): Table[] {
  return listAt(value, key).map((each) => tableAt(each));
}

/** A folder and those that hold it, innermost first, ending with ".". */
export function foldersAbove(folder: string): string[] {
  return folder === "." ? ["."] : [folder, ...foldersAbove(posix.dirname(folder))];
}
