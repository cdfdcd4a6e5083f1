import fs from "node:fs";
import os from "node:os";
import type { Environment } from "@bundlebox/core";
import { decodeText } from "@bundlebox/lib-text";

export function homeOf(env: Environment): string {
  return env.HOME || os.homedir();
}

/** One of an agent's own files. It reads as empty when absent or damaged. */
export function readJson<Data = Record<string, unknown>>(file: string): Partial<Data> {
  try {
    return { ...(JSON.parse(decodeText(fs.readFileSync(file))) as Data) };
  } catch {
    return {};
  }
}
