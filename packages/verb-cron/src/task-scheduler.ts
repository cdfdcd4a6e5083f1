import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { type Host, UserError } from "@bundlebox/core";
import { type Job, jobFile, jobId } from "./job.ts";
import type { Scheduler } from "./scheduler.ts";

/** A task's command may have only 262 characters and no variables, so it names a batch file. */
export function taskScheduler(host: Host): Scheduler {
  const [name, file] = [jobId(host), jobFile(host, ".cmd")];
  const schtasks = (...args: string[]): { status: number | null; stderr: string } =>
    spawnSync("schtasks", args, { env: host.env, encoding: "utf8", timeout: 30_000 });
  const change = (...args: string[]): void => {
    const { status, stderr } = schtasks(...args);
    if (status !== 0) throw new UserError(`schtasks failed: ${stderr}`, "Put that right and run this again.");
  };
  const creation = ({ minutes }: Job): string[] => {
    const schedule = minutes === 1440 ? ["DAILY", "/ST", "03:00"] : ["MINUTE", "/MO", String(minutes)];
    return ["/Create", "/F", "/TN", name, "/SC", ...schedule, "/TR", `"${file}"`];
  };
  const describe = (job: Job): string => {
    const literal = (text: string): string =>
      text.replaceAll(/%PATH%|%/g, (found) => (found === "%" ? "%%" : found));
    return [
      `@rem schtasks ${literal(creation(job).join(" "))}`,
      "@chcp 65001 >nul",
      ...Object.entries(job.env).map(([key, value]) => `@set "${key}=${literal(value)}"`),
      `@${job.argv.map((word) => (/^[\w-]+$/.test(word) ? word : `"${literal(word)}"`)).join(" ")} >"${literal(job.log)}" 2>&1`,
    ].join("\r\n");
  };

  return {
    describe,
    installed: () =>
      fs.existsSync(file) && schtasks("/Query", "/TN", name).status === 0
        ? fs.readFileSync(file, "utf8")
        : undefined,
    install(job) {
      fs.writeFileSync(file, describe(job));
      change(...creation(job));
    },
    remove() {
      change("/Delete", "/F", "/TN", name);
      fs.rmSync(file, { force: true });
    },
  };
}
