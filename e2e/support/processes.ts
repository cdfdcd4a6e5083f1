import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { startTimeOf } from "../../packages/lib-process/src/index.ts";
import { BIN } from "./bb.ts";

export const isRunning = (pid: number) => startTimeOf(pid) !== undefined;

/** Starts a real process and collects what it prints. */
export function start(program: string, argv: string[], options: object) {
  const child = spawn(program, argv, { stdio: ["ignore", "pipe", "pipe"], ...options });
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (chunk) => (output.stdout += chunk));
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  const done = new Promise<{ exitCode: number | null } & typeof output>((resolve, reject) => {
    child.on("error", reject).on("close", (exitCode) => resolve({ exitCode, ...output }));
  });
  return { child, output, done };
}

export function startBb(repo, ...argv: string[]) {
  return start(process.execPath, [BIN, ...argv], { cwd: repo.root, env: repo.env });
}

/** This process's environment, less what npm and the workspace added, and less Rust unless asked for. */
export function strangersEnv({ withCargo = false } = {}) {
  const isKept = (folder: string) =>
    !folder.includes("node_modules") && (withCargo || !fs.existsSync(path.join(folder, "cargo")));
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_|BB_|NODE_(ENV|PATH)|INIT_CWD|VITEST|TURBO)/i.test(name),
    ),
  );
  return { ...env, PATH: process.env.PATH.split(path.delimiter).filter(isKept).join(path.delimiter) };
}

export async function succeed(program: string, argv: string[], options: object) {
  const result = await start(program, argv, options).done;
  expect(result.exitCode, `${result.stdout}\n${result.stderr}`).toBe(0);
  return result;
}
