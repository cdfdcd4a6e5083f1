// One compiler run for the whole workspace is ten times faster than one for each package.
import fs from "node:fs";
import path from "node:path";
import { ROOT, runTool } from "./workspace.js";

const emitted = path.join(ROOT, "node_modules/.cache/declarations");
fs.rmSync(emitted, { recursive: true, force: true });
runTool("typescript", "tsc", ["--project", "tsconfig.declarations.json"]);

for (const name of fs.readdirSync(emitted)) {
  const target = path.join(ROOT, "packages", name, "dist/types");
  fs.rmSync(target, { recursive: true, force: true });
  fs.cpSync(path.join(emitted, name, "src"), target, { recursive: true });
}
