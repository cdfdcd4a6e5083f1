// Runs one approved check.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import vm from "node:vm";
import { type Host, UserError } from "@bundlebox/core";
import { findProgram, type ProcessResult, runProcess } from "@bundlebox/lib-process";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { stripControls } from "@bundlebox/lib-text";
import type { Terms } from "./approvals.ts";
import { patternOf } from "./parse.ts";
import type { Receipt } from "./receipts.ts";

declare module "@bundlebox/core" {
  interface Config {
    finish: { shell: string; timeout_s: number; stop_hook: boolean; stop_limit: number };
  }
}

export interface Trial {
  command: string;
  expected: string;
  cwd: string;
}

const MAX_OUTPUT_BYTES = 1024 * 1024;
const MATCH_TIME_MS = 250;
const OUTPUT_KEPT = 900;
const BROKEN_PIPE = 141;
/** With these a caller could have the shell run other code than the command names. */
const SHELL_STARTUP = /^(?:BASH_ENV|ENV|SHELLOPTS|BASHOPTS|ZDOTDIR|CDPATH|BASH_FUNC_.*|PATH)$/i;

export function currentTerms({ config: { finish }, env }: Host): Terms {
  const found = finish.shell
    ? findProgram(finish.shell, env)
    : (findProgram("bash", env) ?? findProgram("sh", env));
  return {
    shell: found ?? (finish.shell || "bash"),
    timeoutSeconds: finish.timeout_s,
    path: env.PATH ?? env.Path ?? "",
  };
}

export async function requirePipefail(host: Host, terms: Terms): Promise<void> {
  const probe = { command: "(exit 1) | (exit 0) || echo noticed", expected: "noticed", cwd: "." };
  if ((await runTrial(host, terms, probe)).passed) return;
  throw new UserError(
    `${terms.shell} cannot be started with pipefail, so a failure inside a pipe would go unseen.`,
    "Install bash, or set finish.shell to a shell that has it.",
  );
}

export async function runTrial(
  host: Host,
  terms: Terms,
  { command, expected, cwd }: Trial,
): Promise<Pick<Receipt, "passed" | "summary" | "output">> {
  const folder = path.join(host.root, cwd);
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    return { passed: false, summary: "its CWD is not a folder" };
  const { ended, exitCode, output } = await runInShell(host, terms, command, folder);
  host.signal.throwIfAborted();

  let fault: string | undefined;
  if (ended === "timeout") fault = `timed out after ${terms.timeoutSeconds} s`;
  else if (ended === "flood") fault = "printed more than 1 MiB";
  else if (exitCode === undefined) fault = "its shell did not run it to its end";
  else if (exitCode === BROKEN_PIPE)
    fault = "exit 141: a reader such as head or grep -q closed its pipe early";
  else if (exitCode !== 0) fault = `exit ${exitCode}`;
  else fault = mismatchOf(expected, output);
  if (!fault) return { passed: true, summary: "exit 0, EXPECT matched" };
  return { passed: false, summary: fault, output: maskSecrets(output).trim().slice(-OUTPUT_KEPT) };
}

/**
 * What Node calls a pipe is a socket: /dev/stderr cannot be opened on it, bash reads ~/.bashrc, and in Codex's sandbox
 * a Node child's output is lost. So the command writes to a real pipe, and a last line reports its exit code,
 * since a server that it leaves behind would hold that pipe open.
 */
async function runInShell(
  host: Host,
  terms: Terms,
  command: string,
  cwd: string,
): Promise<{ ended: ProcessResult["ended"]; exitCode: number | undefined; output: string }> {
  const shell = [terms.shell, ...(path.basename(terms.shell).startsWith("bash") ? ["--norc"] : [])];
  const inherited = Object.entries(host.env).filter(([name]) => !SHELL_STARTUP.test(name));
  const [marker, done, lines] = [randomUUID(), new AbortController(), [] as string[]];
  const piped = String.raw`{ "$@"; printf '\n%s %s\n' ${marker} $?; } </dev/null 2>&1 | cat`;
  let exitCode: number | undefined;
  const { ended } = await runProcess({
    argv: [...shell, "-c", piped, "gate", ...shell, "-o", "pipefail", "-c", command],
    cwd,
    // Runners that would watch for changes run once under CI.
    env: { ...Object.fromEntries(inherited), PATH: terms.path, CI: "true" },
    timeoutSeconds: terms.timeoutSeconds,
    maxOutputBytes: MAX_OUTPUT_BYTES,
    signal: AbortSignal.any([host.signal, done.signal]),
    onLine(line) {
      if (exitCode !== undefined) return;
      if (!line.startsWith(`${marker} `)) return void lines.push(line);
      exitCode = Number(line.slice(marker.length));
      done.abort();
    },
  });
  return { ended, exitCode, output: stripControls(lines.join("\n")).replace(/\n$/, "") };
}

export function mismatchOf(expected: string, output: string): string | undefined {
  const pattern = patternOf(expected);
  try {
    const isFound = pattern
      ? vm.runInNewContext("pattern.test(output)", { pattern, output }, { timeout: MATCH_TIME_MS })
      : output.includes(expected);
    return isFound ? undefined : "exit 0, but EXPECT did not match";
  } catch {
    return `EXPECT took over ${MATCH_TIME_MS} ms to match`;
  }
}
