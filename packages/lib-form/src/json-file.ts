import { nestsTooDeeply, TOO_DEEP } from "@bundlebox/core/internal";
import { clip } from "@bundlebox/lib-text";
import {
  findNodeAtLocation,
  getNodeValue,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";

export type KeyPath = readonly (string | number)[];

export interface JsonFile {
  value: unknown;
  /** The line of the value at this path, or of its nearest parent that exists. */
  lineOf(path: KeyPath): number;
}

/**
 * Comments and trailing commas are allowed. A repeated key is not, since the first would silently be lost.
 * With `exact`, for data that is passed on, neither is a whole number that would come out as another.
 */
export function parseJsonFile(
  text: string,
  { exact = false } = {},
): JsonFile | { error: string; line: number } {
  const starts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  const lineAt = (offset: number): number => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
  try {
    const errors: ParseError[] = [];
    const tree = parseTree(text, errors, { allowTrailingComma: true });
    const [first] = errors;
    if (first || !tree) {
      const cause = printParseErrorCode(first?.error ?? 4).replaceAll(/\B[A-Z]/g, " $&");
      return { error: `is not valid JSON (${cause.toLowerCase()})`, line: lineAt(first?.offset ?? 0) };
    }
    for (const nodes = [tree]; nodes.length > 0;) {
      const { type, offset, length, children = [] } = nodes.pop() ?? tree;
      const digits = exact && type === "number" ? text.slice(offset, offset + length) : "";
      if (/^-?\d{16,}$/.test(digits) && String(Number(digits)) !== digits)
        return {
          error: `has the number ${clip(digits, 40)}, which would be rounded. Put it in quotes, or write the whole body as text`,
          line: lineAt(offset),
        };
      const keys = new Set<unknown>();
      for (const child of children) {
        const key: unknown = child.children?.[0]?.value;
        if (type === "object" && keys.has(key) && key !== "//")
          return { error: `has the key "${String(key)}" twice`, line: lineAt(child.offset) };
        keys.add(key);
        nodes.push(child);
      }
    }
    const lineOf = (path: KeyPath): number => {
      const node = findNodeAtLocation(tree, [...path]);
      return node ? lineAt(node.offset) : lineOf(path.slice(0, -1));
    };
    const value: unknown = getNodeValue(tree);
    if (nestsTooDeeply(value)) return { error: TOO_DEEP, line: 1 };
    // The clone gives ordinary objects; the parser's have no prototype.
    return { value: structuredClone(value), lineOf };
  } catch (error) {
    if (error instanceof RangeError) return { error: TOO_DEEP, line: 1 };
    throw error;
  }
}
