import type { View } from "@bundlebox/core";
import { clip, count, indent, table } from "@bundlebox/lib-text";
import type { Item } from "./coverage.ts";
import type { World } from "./world.ts";

export function describeCounts({ surfaces, actors, rules, capabilities }: World): string {
  return [
    count(surfaces.length, "surface"),
    count(actors.length, "actor"),
    count(rules.length, "rule"),
    count(capabilities.length, "capability", "capabilities"),
  ].join(", ");
}

export function describeUnknown({ source, unknown }: World, view: View, most = Infinity): string {
  if (unknown.length === 0) return "";
  const rows = unknown
    .slice(0, most)
    .map(({ line, text, why }) => [view.dim(`${source.name}:${line}`), `${why}: ${clip(text, 70)}`]);
  const rest =
    unknown.length > most
      ? `\nand ${unknown.length - most} more; "${view.bin} genesis show" has them all`
      : "";
  return `${view.warn("Not read")}\n${indent(table(rows) + rest)}`;
}

export function nameOf({ kind, id, text }: Pick<Item, "kind" | "id" | "text">): string {
  return kind === "rule" ? `${id} ${clip(text, 90)}` : id;
}
