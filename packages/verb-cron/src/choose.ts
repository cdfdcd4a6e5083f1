import type { Host } from "@bundlebox/core";
import { crontab } from "./crontab.ts";
import type { Scheduler } from "./scheduler.ts";
import { taskScheduler } from "./task-scheduler.ts";

export function schedulerFor(host: Host): Scheduler {
  return process.platform === "win32" ? taskScheduler(host) : crontab(host);
}
