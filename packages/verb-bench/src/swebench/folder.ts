import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Host } from "@bundlebox/core";

/** Creates a folder under `BB_HOME/swebench`. A run belongs to no project, and must leave the user's clones alone. */
export function swebenchFolder({ env }: Host, ...segments: string[]): string {
  const home = env.BB_HOME || path.join(env.HOME || os.homedir(), ".bundlebox");
  const folder = path.resolve(home, "swebench", ...segments);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}
