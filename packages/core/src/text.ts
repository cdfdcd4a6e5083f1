import fs from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

export function readText(file: string): string {
  return legacyHookDecode(fs.readFileSync(file));
}
