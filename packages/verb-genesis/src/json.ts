import type { Shape } from "./world.ts";

const DEEPEST = 3;

export type Json = Record<string, unknown>;

export function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Empty for what is not text. */
export function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** The strings, numbers and booleans of nested objects, by dotted path. */
export function scalarsOf(value: unknown, prefix = ""): [string, string | number | boolean][] {
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, item]): [string, string | number | boolean][] =>
    typeof item === "object" ? scalarsOf(item, `${prefix}${key}.`) : [[prefix + key, item as string]],
  );
}

/** A copy with each scalar passed through `change`. Undefined leaves it out. */
export function mapScalars(
  value: unknown,
  change: (scalar: unknown, path: string) => unknown,
  path = "",
): unknown {
  if (Array.isArray(value)) return value.map((item) => mapScalars(item, change, `${path}.*`));
  if (!isObject(value)) return change(value, path);
  const entries = Object.entries(value).map(([key, item]) => [
    key,
    mapScalars(item, change, path ? `${path}.${key}` : key),
  ]);
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

export function lastKey(path: string): string {
  return path.slice(path.lastIndexOf(".") + 1);
}

/** A null says nothing of its type, and a whole number does not rule out a fraction. */
export function shapeOfExample(value: unknown, path = "", depth = 0): Shape {
  const own = (type: string): Shape => (path ? { [path]: [type] } : {});
  if (value === null || depth > DEEPEST) return {};
  if (Array.isArray(value)) {
    const list = path || "_list";
    const inside =
      isObject(value[0]) && !path.includes("*") ? shapeOfExample(value[0], `${list}.*`, depth) : {};
    return { [list]: ["list"], ...inside };
  }
  if (!isObject(value))
    return own(typeof value === "string" ? "str" : typeof value === "number" ? "number" : "bool");
  const parts = Object.entries(value).map(([key, item]) =>
    shapeOfExample(item, path ? `${path}.${key}` : key, depth + 1),
  );
  return Object.assign(path.endsWith("*") ? {} : own("dict"), ...parts) as Shape;
}
