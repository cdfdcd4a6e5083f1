import fs from "node:fs";
import path from "node:path";
import type { Host, View } from "@bundlebox/core";
import { ownFile, replaceFile } from "@bundlebox/lib-form";
import { count, indent, listSome } from "@bundlebox/lib-text";
import type { Planting } from "./plant.ts";

export type Planted = Omit<Planting, "files">;

export function writeFiles(host: Host, files: Record<string, string>): void {
  // Every path is checked before the first is written.
  for (const [file, text] of Object.entries(files).map(
    ([name, content]) => [ownFile(host, name), content] as const,
  )) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    replaceFile(file, text);
  }
}

export function describePlanted({ seeded, updated, outdated, secrets, base }: Planted, view: View): string {
  return [
    `Seeded ${count(seeded.length, "scenario")}${updated.length > 0 ? `, and updated ${updated.length}` : ""}.${base ? ` The persona's server is ${base}.` : ""}`,
    outdated.length > 0 &&
      `${view.warn("The document no longer says what these were seeded from:")}\n${indent(outdated.join("\n"))}`,
    secrets.length > 0 && view.warn(`Its actors sign in with ${listSome(secrets)}, which you must set.`),
  ]
    .filter(Boolean)
    .join("\n");
}
