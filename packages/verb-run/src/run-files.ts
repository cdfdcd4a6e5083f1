import fs from "node:fs";
import { maskSecrets } from "@bundlebox/lib-secrets";

const MAX_LOG_LENGTH = 16 * 1024 * 1024;
const FLUSH_LENGTH = 64 * 1024;

/** Replaces the file, and never writes through a link that a repository has put in its place. */
export function writePrivate(file: string, text: string): void {
  fs.rmSync(file, { force: true });
  fs.writeFileSync(file, text, { mode: 0o600, flag: "wx" });
}

/** The start of an agent's output, masked. It is written in blocks, so that a key that spans lines is seen whole. */
export function openAgentLog(file: string): { add(line: string): void; close(): void } {
  writePrivate(file, "");
  let pending = "";
  let length = 0;
  const flush = (): void => {
    fs.appendFileSync(file, maskSecrets(pending));
    pending = "";
  };
  return {
    add(line) {
      if (length > MAX_LOG_LENGTH) return;
      length += line.length + 1;
      pending += length > MAX_LOG_LENGTH ? "[the rest was not kept]\n" : `${line}\n`;
      if (pending.length > FLUSH_LENGTH) flush();
    },
    close: flush,
  };
}
