import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { Places } from "./places.ts";

export interface ConsentStore {
  has(digest: string): boolean;
  add(digest: string): void;
  clear(): void;
}

export function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** One empty file for each thing agreed to, in the user's own folder: nothing to parse, lock or corrupt. */
export function openConsentStore({ home, mainRoot }: Places): ConsentStore {
  const folder = (): string => path.join(home, "consent", digestOf(mainRoot).slice(0, 32));
  return {
    has: (digest) => fs.existsSync(path.join(folder(), digest)),
    add(digest) {
      fs.mkdirSync(folder(), { recursive: true, mode: 0o700 });
      fs.writeFileSync(path.join(folder(), digest), "");
    },
    clear: () => fs.rmSync(folder(), { recursive: true, force: true }),
  };
}

/** Covers every file of a plugin's own, but not the packages that it depends on. */
export function digestOfFolder(folder: string): string {
  const hash = createHash("sha256");
  const visit = (relative: string): void => {
    const entries = fs.readdirSync(path.join(folder, relative), { withFileTypes: true });
    for (const entry of entries.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
      const name = path.posix.join(relative, entry.name);
      const file = path.join(folder, name);
      if (entry.name === "node_modules" || entry.name === ".git") continue;
      if (entry.isDirectory()) visit(name);
      else if (fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
        const bytes = fs.readFileSync(file);
        hash.update(`${name}\0${bytes.length}\0`).update(bytes);
      }
    }
  };
  visit("");
  return hash.digest("hex");
}
