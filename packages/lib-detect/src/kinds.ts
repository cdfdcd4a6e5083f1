import type { FileInfo } from "@bundlebox/core";

export function isJavaScript({ language }: FileInfo): boolean {
  return language === "javascript" || language === "typescript" || language === "tsx";
}

/** Parsed code that the project ships, as against its tests, examples, tooling and what it generates or copies in. */
export function isOwnCode({ role, language, path }: FileInfo): boolean {
  return role === "source" && language !== undefined && !/\.(?:d\.[cm]?ts|pyi)$/.test(path);
}

export function isIn(folder: string, path: string): boolean {
  return folder === "." || path.startsWith(`${folder}/`);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;
}
