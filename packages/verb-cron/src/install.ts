import fs from "node:fs";
import path from "node:path";
import { type ConsentItem, type PlannedCommand, UserError } from "@bundlebox/core";
import { count, indent, table } from "@bundlebox/lib-text";
import { schedulerFor } from "./choose.ts";
import { consentsBehind } from "./consents.ts";
import { type Job, jobFor } from "./job.ts";

declare module "@bundlebox/core" {
  interface Config {
    cron: { sweep_every_min: number };
  }
}

const input = {
  gear: { type: "string", positional: true, default: "factory", summary: "The gear to run" },
  every: { type: "integer", min: 1, max: 1440, summary: "Minutes between runs (cron.sweep_every_min)" },
} as const;

interface Installation {
  gear: string;
  line: string;
  job: Job;
  /** What the gear would run of the project's, which `--apply` consents to. */
  consents: ConsentItem[];
}

const command: PlannedCommand<typeof input, Installation, Installation> = {
  effect: "write",
  input,

  async plan({ gear: named, every }, host) {
    const { gear, stages, consents } = await host.call("pipeline show", { gear: named });
    const spending = stages.find(({ effect }) => effect === "spend");
    if (spending)
      throw new UserError(
        `The gear ${gear} reaches "${spending.verb}", which starts a model. A schedule never spends.`,
        "Schedule a gear without it, such as factory.",
      );
    host.ledger.require("writable");
    const job = await jobFor(host, gear, every ?? host.config.cron.sweep_every_min);
    return {
      gear,
      line: schedulerFor(host).describe(job),
      job,
      consents: [...consents, ...(await consentsBehind(host, stages))],
    };
  },
  renderPlan: ({ line, consents }) =>
    [
      `To schedule:\n${indent(line)}`,
      consents.length > 0 &&
        `It will run, unattended:\n${indent(table(consents.map(({ name, detail }) => [name, detail])))}`,
    ]
      .filter(Boolean)
      .join("\n\n"),
  nextAfterPlan: ({ gear, job }) => `cron install ${gear} --every ${job.minutes} --apply`,

  apply(installation, host) {
    fs.mkdirSync(path.dirname(installation.job.log), { recursive: true, mode: 0o700 });
    schedulerFor(host).install(installation.job);
    host.consent.grant(installation.consents);
    return installation;
  },
  render: ({ gear, job }) =>
    `The gear ${gear} now runs every ${count(job.minutes, "minute")}. Its output goes to ${job.log}.`,
  next: () => "cron status",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "cron install": typeof command;
  }
}
