// Times whole processes in a scratch folder, with a bare environment.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** The index does not trust the stamp of a file that is younger than this. */
export const SETTLING_MS = 2100;

export const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "bb-speed-")));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));
const BARE = { PATH: process.env.PATH, HOME: scratch };

/** @type {(cwd: string, ...args: string[]) => string} */
export const git = (cwd, ...args) =>
  execFileSync("git", args, { cwd, env: BARE, encoding: "utf8", maxBuffer: 1 << 28 });

/** @typedef {{ ms: number, megabytes: number, stdout: string }} Run */

/** @type {(cwd: string, argv: string[], env?: object) => Run} */
export function time(cwd, [program, ...args], env) {
  const start = performance.now();
  const stdio = ["ignore", "pipe", "pipe", "pipe"];
  const run = spawnSync(program, args, {
    cwd,
    env: { ...BARE, ...env },
    stdio,
    maxBuffer: 1 << 28,
    encoding: "utf8",
  });
  const ms = performance.now() - start;
  if (run.status !== 0) throw new Error(`${program} failed: ${run.error ?? run.stderr}`);
  return { ms, megabytes: (Number(run.output[3]) * 1024) / 1e6, stdout: run.stdout };
}

/** For a program that cannot report its own memory. It needs GNU time. @type {typeof time} */
export function timeWithMemory(cwd, argv, env) {
  const file = path.join(scratch, "kilobytes");
  const run = time(cwd, ["time", "--format=%M", `--output=${file}`, ...argv], env);
  return { ...run, megabytes: (Number(fs.readFileSync(file, "utf8")) * 1024) / 1e6 };
}

/** @type {(times: number, contenders: (() => Run)[]) => Run[]} */
export function medians(times, contenders) {
  const rounds = Array.from({ length: times }, () => contenders.map((run) => run()));
  return contenders.map(
    (_, at) => rounds.map((round) => round[at]).toSorted((a, b) => a.ms - b.ms)[times >> 1],
  );
}

/** @type {(kernel: string, measure: string, ours: number, peer: number, unit: string, target: string) => void} */
export const report = (kernel, measure, ours, peer, unit, target) =>
  console.log(
    `| ${kernel} | ${measure} | ${ours.toFixed(0)} ${unit} | ${peer.toFixed(0)} ${unit} | ${(ours / peer).toFixed(2)}× | ${target} |`,
  );
