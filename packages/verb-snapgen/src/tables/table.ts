import type { Host } from "@bundlebox/core";
import type { Index, IndexedFile } from "@bundlebox/lib-index";

export type Row = (string | number)[];

export interface Table {
  summary: string;
  columns: string[];
  /** All that the rows depend on. The table is stale once this changes. */
  inputs(index: Index, host: Host): unknown;
  rows(index: Index, host: Host): Row[] | Promise<Row[]>;
}

export function contentsOf(files: IndexedFile[]): string[] {
  return files.map(({ path, hash }) => `${path} ${hash}`);
}

const NOT_THE_PROJECT = /(?:^|\/)(?:node_modules|vendor|third[_-]party|fixtures?|__fixtures__|testdata)\//;

export function isOwn(path: string): boolean {
  return !NOT_THE_PROJECT.test(path);
}

export function ownFiles({ files }: Index, isWanted: (file: IndexedFile) => unknown): IndexedFile[] {
  return files.filter((file) => isWanted(file) && isOwn(file.path));
}
