// Builds the addon with cargo and gives it the name that Node loads, or the one in the argument.
import { execFileSync } from "node:child_process";
import fs from "node:fs";

const messages = execFileSync(
  "cargo",
  ["build", "--release", "--locked", "--message-format=json-render-diagnostics"],
  {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: 64 * 1024 * 1024,
  },
);
/** @type {{ target?: { name: string }, filenames?: string[] }[]} */
const artefacts = messages
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const library = artefacts.findLast(({ target }) => target?.name === "bundlebox_kernel")?.filenames?.[0];
if (!library) throw new Error("cargo built no library");

// Overwriting in place would crash any process that has the old file loaded.
const addon = process.argv[2] ?? `kernel-${process.platform}-${process.arch}.node`;
fs.rmSync(addon, { force: true });
fs.copyFileSync(library, addon);
