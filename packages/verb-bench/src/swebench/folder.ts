import fs from "node:fs";
import path from "node:path";
import type { Host } from "@bundlebox/core";
import { ownHome } from "@bundlebox/core/internal";

/** Creates a folder under `BB_HOME/swebench`. A run belongs to no project, and must leave the user's clones alone. */
export function swebenchFolder({ env }: Host, ...segments: string[]): string {
  const folder = path.join(ownHome(env), "swebench", ...segments);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}
