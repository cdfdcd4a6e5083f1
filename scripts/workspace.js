// Shared by the scripts, which must run on a bare clone with nothing but Node.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} file
 * @returns {{ name: string, version: string, packageManager?: string } & Partial<Record<
 *   "bin" | "dependencies" | "devDependencies" | "peerDependencies", Record<string, string>>>}
 */
export function readJson(file) {
  return JSON.parse(fs.readFileSync(file, "utf8"));
}

/** @param {string} program */
export function isInstalled(program) {
  return spawnSync(program, ["--version"], { stdio: "ignore" }).status === 0;
}

/** @typedef {import("node:child_process").SpawnSyncOptions & { mayFail?: boolean }} RunOptions */

/**
 * Runs a Node script, and ends this one with the same code if it fails.
 * @param {string[]} argv
 * @param {RunOptions} [options]
 */
export function runNode(argv, { mayFail, ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, argv, {
    cwd: ROOT,
    stdio: "inherit",
    ...options,
  });
  if (status === 0) return true;
  process.stderr.write(`${stdout ?? ""}${stderr ?? ""}`);
  return mayFail ? false : process.exit(status ?? 1);
}

/**
 * Runs a binary of one of the root's devDependencies.
 * @param {string} packageName
 * @param {string} binary
 * @param {string[]} argv
 * @param {RunOptions} [options]
 */
export function runTool(packageName, binary, argv, options = {}) {
  const folder = path.join(ROOT, "node_modules", packageName);
  const script = readJson(path.join(folder, "package.json")).bin?.[binary] ?? "";
  const PATH = [path.join(ROOT, "node_modules/.bin"), process.env.PATH].join(path.delimiter);
  return runNode([path.join(folder, script), ...argv], {
    ...options,
    env: { ...toolEnvironment(), PATH, ...options.env },
  });
}

/** npm passes its own flags down, and `--global` or `--prefix` would send pnpm's files elsewhere. */
export function toolEnvironment() {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|prefix|location|force|dry_run|omit|production)$/i.test(name),
  );
  return { ...Object.fromEntries(inherited), TURBO_TELEMETRY_DISABLED: "1" };
}
