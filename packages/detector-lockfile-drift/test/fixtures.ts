// Each fixture's lockfile was written by the tool that it is named after; lists of Python downloads are cut out.
// The files end in .txt so that no package manager or formatter takes them for its own.
import fs from "node:fs";
import path from "node:path";

export function fixture(name: string, ...edits: [file: string, from: string, to: string][]) {
  const folder = path.join(import.meta.dirname, "fixtures", name);
  const files: Record<string, string> = {};
  for (const file of fs.readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (file.endsWith(".txt"))
      files[file.slice(0, -4).replaceAll("\\", "/")] = fs.readFileSync(path.join(folder, file), "utf8");
  }
  for (const [file, from, to] of edits) {
    const text = files[file] ?? "";
    if (!text.includes(from)) throw new Error(`${name}/${file} does not hold ${from}`);
    files[file] = text.replace(from, to);
  }
  return files;
}
