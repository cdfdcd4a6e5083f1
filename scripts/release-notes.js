// Prints a tag's section of the changelog, and fails unless the tag is the version that would be packed.
import fs from "node:fs";
import path from "node:path";
import { readJson, ROOT } from "./workspace.js";

const version = (process.argv[2] ?? "").replace(/^v/, "");
for (const file of ["package.json", "packages/cli/package.json"])
  if (readJson(path.join(ROOT, file)).version !== version) throw new Error(`${file} is not at "${version}".`);

const sections = fs.readFileSync(path.join(ROOT, "packages/cli/CHANGELOG.md"), "utf8").split(/^## /m);
const section = sections.find((text) => text.startsWith(`${version}\n`));
if (!section) throw new Error(`The changelog has no section ${version}.`);
// Every package moves together, so the list of their new versions says nothing.
const lines = section
  .split("\n")
  .slice(1)
  .filter((line) => !/^\s*- (?:@bundlebox\/\S+@|Updated dependencies)/.test(line));
console.log(
  lines
    .join("\n")
    .replace(/### Patch Changes\s*$/, "")
    .trim(),
);
