import os from "node:os";
import { shellArgv } from "./programs.ts";

const CANNOT_START = 127;

/**
 * Runs a command that the user typed after `--`, as their shell would: with no time limit, and leaving what it starts.
 * A lone word is a shell line. Its output goes to standard error, since standard output is for our result.
 */
export async function runTyped(
  words: string[],
  {
    cwd,
    env,
    signal,
  }: { cwd: string; env: Readonly<Record<string, string | undefined>>; signal: AbortSignal },
): Promise<{ exitCode: number; failure?: string }> {
  const { execa } = await import("execa");
  const [program = "", ...rest] =
    words.length === 1 ? shellArgv(words[0] ?? "", env, { merged: false }) : words;
  const ended = await execa(program, rest, {
    cwd,
    env,
    extendEnv: false,
    stdio: ["inherit", 2, 2],
    reject: false,
    cancelSignal: signal,
  });
  signal.throwIfAborted();
  if (ended.signal) return { exitCode: 128 + os.constants.signals[ended.signal] };
  if (ended.exitCode !== undefined) return { exitCode: ended.exitCode };
  return { exitCode: CANNOT_START, failure: `"${program}" could not be started (${ended.code}).` };
}
