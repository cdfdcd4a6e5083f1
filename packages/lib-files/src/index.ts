import fs from "node:fs";
import path from "node:path";

const DAY_MS = 24 * 60 * 60_000;

/** Two FNV-style sums. It tells texts apart and is no defence against forgery; node:crypto is too slow to load. */
export function fingerprint(text: string): string {
  let [low, high] = [0x811c9dc5, text.length];
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x5bd1e995) ^ (high >>> 15);
  }
  return (low >>> 0).toString(16).padStart(8, "0") + (high >>> 0).toString(16).padStart(8, "0");
}

/** A JSON file of our own. It reads as undefined when absent or damaged. */
export function readData<Data>(file: string): Data | undefined {
  try {
    return JSON.parse(fs.readFileSync(file, "utf8")) as Data;
  } catch {
    return undefined;
  }
}

/** Readers see the old content or the new, never a part, so nobody needs a lock. */
export function replaceFile(file: string, content: string | Uint8Array, mode = 0o600): void {
  const temporary = `${file}.${process.pid}-${process.hrtime.bigint()}`;
  try {
    fs.writeFileSync(temporary, content, { mode, flag: "wx" });
    fs.renameSync(temporary, file);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}

/** Killed sessions and sub-agents send no end, so what they leave goes by its age. */
export function removeDayOld(folder: string): void {
  for (const file of fs.readdirSync(folder).map((name) => path.join(folder, name))) {
    const changed = fs.lstatSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (changed < Date.now() - DAY_MS) fs.rmSync(file, { force: true });
  }
}
