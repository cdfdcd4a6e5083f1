// Reads the manual's commands, and types them as its reader would.
import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { onTestFinished } from "vitest";
import { BIN, ROOT } from "./bb.ts";
import { start } from "./processes.ts";

/** The measuring of bundlebox itself has scripts of its own. */
export const PAGES = fs
  .readdirSync(path.join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md") && name !== "benchmarks.md");

const textOf = (page: string) => fs.readFileSync(path.join(ROOT, "docs", page), "utf8");

/** The lines of a page's shell blocks, without comments. A block that starts with `#!` is a file. */
export const blockLinesOf = (page: string) =>
  [...textOf(page).matchAll(/^```sh\n(?!#!)([^]*?)^```/gm)]
    .flatMap(([, block]) => block.split("\n"))
    .map((line) => line.replace(/(?:^|\s+)# .*/, ""))
    .filter(Boolean);

export const inlineCommandsOf = (page: string) =>
  [...textOf(page).matchAll(/`(bb [a-z][^`]*)`/g)].map(([, line]) => line);

/** Returns what starts a line in bash, with `bb` on PATH, in the folder and with the variables that the last one left. */
export function openShell(repo) {
  writeFiles(repo.home, { "bin/bb": `#!/bin/sh\nexec '${process.execPath}' '${BIN}' "$@"\n` });
  repo.env.PATH = `${repo.home}/bin:${repo.env.PATH}`;
  // Bash complains of its own read-only variables among those that it saved.
  const carryOver = `. ~/shell-state 2>/dev/null; cd "$PWD"; trap 'export -p > ~/shell-state' EXIT`;
  return (line: string) => {
    const argv = ["--norc", "-o", "pipefail", "-o", "allexport", "-c", `${carryOver}\n${line}`];
    const started = start("bash", argv, { cwd: repo.root, env: repo.env });
    onTestFinished(() => void started.child.kill("SIGKILL"));
    return started;
  };
}
