import { spawnSync } from "node:child_process";
import os from "node:os";
import { number } from "@bundlebox/lib-text";
import { MIB, type Service } from "./declared.ts";

const RESERVE_BYTES = 1024 * MIB;

export const mebibytes = (bytes: number): string => `${number(bytes / MIB)} MiB`;

/** Why these services do not fit, if they do not. */
export function memoryRefusal(services: Service[]): string | undefined {
  const declared = services.reduce((sum, { memory = 0 }) => sum + memory, 0);
  // A container's limit is lower than the machine's memory, which is all that `freemem` sees.
  const free = Math.min(os.freemem(), process.constrainedMemory() || Infinity);
  if (declared === 0 || declared <= free - RESERVE_BYTES) return undefined;
  return `They declare ${mebibytes(declared)} of memory, and ${mebibytes(free)} is free, of which ${mebibytes(RESERVE_BYTES)} is kept back. Start fewer, or add --force.`;
}

/** The resident memory of these processes together, or null where `ps` cannot say. */
export function residentBytes(pids: number[]): number | null {
  const { stdout } = spawnSync("ps", ["-o", "rss=", "-p", pids.join(",")], { encoding: "utf8" });
  const kibibytes = stdout?.match(/\d+/g);
  return kibibytes ? kibibytes.reduce((sum, each) => sum + Number(each) * 1024, 0) : null;
}
