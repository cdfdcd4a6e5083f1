import { spawn } from "node:child_process";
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
