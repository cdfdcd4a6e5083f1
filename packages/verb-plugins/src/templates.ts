import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const FOLDER = fileURLToPath(new URL("../templates", import.meta.url));

export function readTemplate(file: string): string {
  return fs.readFileSync(path.join(FOLDER, file), "utf8");
}

/** Contents by path. */
export function readTemplates(folder: string): Record<string, string> {
  const files = fs
    .readdirSync(path.join(FOLDER, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => fs.statSync(path.join(FOLDER, folder, file)).isFile());
  return Object.fromEntries(
    files.map((file) => [file.replaceAll("\\", "/"), readTemplate(path.join(folder, file))]),
  );
}

export function writeFiles(files: Record<string, string>, folder: string): void {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text, {
      flag: "wx",
      mode: text.startsWith("#!") ? 0o755 : 0o644,
    });
  }
}
