import { createHash } from "node:crypto";

/** `sha256:` over compact JSON with sorted keys. */
export function hashOf(data: unknown): string {
  const canonical = JSON.stringify(data, (_key, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  return `sha256:${createHash("sha256").update(canonical).digest("hex")}`;
}
