// Turns the changesets into versions and changelogs. The root package, which is the tarball, follows the CLI.
import fs from "node:fs";
import path from "node:path";
import { readJson, ROOT, runTool } from "./workspace.js";

runTool("@changesets/cli", "changeset", ["version"]);
const file = path.join(ROOT, "package.json");
const { version } = readJson(path.join(ROOT, "packages/cli/package.json"));
fs.writeFileSync(file, `${JSON.stringify({ ...readJson(file), version }, null, 2)}\n`);
