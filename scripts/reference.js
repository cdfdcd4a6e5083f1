// Rewrites the tables of commands and config keys in docs/ from the manifests. With --check, only compares.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./workspace.js";

/** @type {typeof import("../packages/cli/src/index.ts")} */
const { createBundlebox } = await import(pathToFileURL(path.join(ROOT, "packages/cli/dist/index.js")).href);
const host = await createBundlebox({ cwd: ROOT, skipConfig: true });
const plugins = host.plugins.filter(({ source }) => source === "distribution");

const commands = await Promise.all(
  plugins
    .flatMap(({ manifest }) => Object.entries(manifest.commands ?? {}))
    .map(async ([name, { summary }]) => [`\`${name}\``, (await host.load("commands", name)).effect, summary]),
);
const keys = plugins
  .flatMap(({ manifest }) => Object.entries(manifest.config ?? {}))
  .flatMap(([section, fields]) =>
    Object.entries(fields).map(([key, field]) => {
      const fallback = field.default === undefined ? "unset" : `\`${JSON.stringify(field.default)}\``;
      return [`\`${section}.${key}\``, fallback, field.summary.replaceAll(/[<*]/g, "\\$&")];
    }),
  );

/** @type {[file: string, marker: string, heading: string[], rows: string[][]][]} */
const TABLES = [
  ["docs/commands.md", "commands", ["Command", "Effect", "Summary"], commands],
  ["docs/configuration.md", "keys", ["Key", "Default", "Meaning"], keys],
];

/** The formatter pads cells, which is no difference. */
const unpadded = (/** @type {string} */ text) => text.replaceAll(/\s+|-{3,}/g, "");

for (const [name, marker, heading, rows] of TABLES) {
  const file = path.join(ROOT, name);
  const lines = [heading, heading.map(() => "---"), ...rows.toSorted()].map(
    (cells) => `| ${cells.join(" | ")} |`,
  );
  const before = fs.readFileSync(file, "utf8");
  const after = before.replace(
    new RegExp(`(?<=<!-- ${marker} -->)[^]*(?=<!-- /${marker} -->)`),
    () => `\n\n${lines.join("\n")}\n\n`,
  );
  if (unpadded(after) === unpadded(before)) continue;
  if (process.argv.includes("--check")) throw new Error(`${name} is out of date. Run "npm run reference".`);
  fs.writeFileSync(file, after);
}
