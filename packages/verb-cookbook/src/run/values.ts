import { JSONParse, JSONStringify } from "json-with-bigint";

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A 64-bit id keeps its digits. Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return /\d{16}/.test(text) ? JSONParse(text) : JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function toJson(value: unknown): string {
  return JSONStringify(value) ?? "";
}

export function toText(value: unknown): string {
  return typeof value === "string" ? value : toJson(value);
}

/** Follows `items.0.id` or `items[-1].id`. A key may hold dots itself, as in `versions.1.0.0.name`. */
export function valueAt(root: unknown, path: string): unknown {
  const follow = (value: unknown, keys: string[]): unknown => {
    const [first, ...rest] = keys;
    if (first === undefined) return value;
    if (Array.isArray(value))
      return /^-?\d+$/.test(first) ? follow(value.at(Number(first)), rest) : undefined;
    if (!isObject(value)) return undefined;
    for (let taken = 1; taken <= keys.length; taken++) {
      const key = keys.slice(0, taken).join(".");
      const found = Object.hasOwn(value, key) ? follow(value[key], keys.slice(taken)) : undefined;
      if (found !== undefined) return found;
    }
    return undefined;
  };
  const keys = path
    .replaceAll(/\[(-?\d+)\]/g, ".$1")
    .split(".")
    .filter(Boolean);
  return follow(root, Array.isArray(root) && keys[0] === "_list" ? keys.slice(1) : keys);
}
