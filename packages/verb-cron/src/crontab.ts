import { spawnSync } from "node:child_process";
import { type Host, UserError } from "@bundlebox/core";
import { findProgram } from "@bundlebox/lib-process";
import { type Job, jobId } from "./job.ts";
import type { Scheduler } from "./scheduler.ts";

/** Vixie cron's limit for a command. */
const LONGEST_COMMAND = 998;

export function crontab(host: Host): Scheduler {
  const mark = ` # ${jobId(host)}`;
  const isOurs = (line: string): boolean => line.trimEnd().endsWith(mark);

  // The table is held as one character for each byte, so that the user's lines come back in any encoding.
  const run = (argument: string, input = ""): string => {
    const program = findProgram("crontab", host.env);
    if (!program) throw new UserError("crontab was not found.", "Install cron, and put crontab on PATH.");
    const env = { ...host.env, LC_ALL: "C" };
    const { status, stdout, stderr, error } = spawnSync(program, [argument], {
      env,
      input,
      encoding: "latin1",
      timeout: 30_000,
    });
    if (status === 0) return stdout;
    // Taking any other failure for an empty table would wipe the user's.
    if (argument === "-l" && /no crontab for|No such file/.test(stderr)) return "";
    throw new UserError(
      `"crontab ${argument}" failed: ${stderr?.trim() || error?.message || `exit ${status}`}`,
      "Put that right and run this again. Your crontab was not changed.",
    );
  };
  const lines = (): string[] => run("-l").match(/[^\n]*\n|[^\n]+/g) ?? [];
  const othersLines = (): string =>
    lines()
      .filter((line) => !isOurs(line))
      .join("");
  const describe = (job: Job): string => `${scheduleOf(job.minutes)} ${commandOf(job, mark)}`;

  return {
    describe,
    installed() {
      const line = lines().find((each) => isOurs(each) && !each.trimStart().startsWith("#"));
      return line && Buffer.from(line.trimEnd(), "latin1").toString();
    },
    install(job) {
      const others = othersLines().replace(/[^\n]$/, "$&\n");
      run("-", others + Buffer.from(`${describe(job)}\n`).toString("latin1"));
    },
    remove: () => void run("-", othersLines()),
  };
}

function scheduleOf(minutes: number): string {
  if (minutes < 60 && 60 % minutes === 0) return `*/${minutes} * * * *`;
  if (minutes === 1440) return "0 3 * * *";
  if (minutes % 60 === 0 && 1440 % minutes === 0) return `0 */${minutes / 60} * * *`;
  throw new UserError(
    `cron cannot keep an even ${minutes} minutes between runs.`,
    "Give a number that divides an hour, or whole hours that divide a day: 15, 30, 60, 240 or 1440.",
  );
}

function commandOf({ argv, env, log }: Job, mark: string): string {
  const words = ["/usr/bin/env", ...Object.entries(env).map(([name, value]) => `${name}=${value}`), ...argv];
  const command = `${words.map(quoted).join(" ")} >${quoted(log)} 2>&1${mark}`;
  if (/[\n\r]/.test(command) || Buffer.byteLength(command) > LONGEST_COMMAND)
    throw new UserError(
      `A crontab takes one line of up to ${LONGEST_COMMAND} bytes, which these paths do not fit.`,
      "Move the repository, or bundlebox, to a shorter path with no line break.",
    );
  return command;
}

/** cron ends a command at a bare `%`. Escaped outside the quotes, it means the same to cron and to a shell. */
function quoted(word: string): string {
  if (/^[\w@+=:,./-]+$/.test(word)) return word;
  return `'${word.replaceAll(/['%]/g, "'\\$&'")}'`;
}
