import type { PlannedCommand } from "@bundlebox/core";
import { count } from "@bundlebox/lib-text";
import { type Agent, checkNames, describeAgents, siteOf } from "./agents.ts";
import { readFile } from "./disk.ts";
import { OUR_NAME } from "./formats/format.ts";
import { applyChanges, planChanges } from "./plan.ts";
import { readRecord } from "./record.ts";
import { flagsOf, renderDiff, type Report, reportOf, SITE_INPUT } from "./report.ts";

interface Planned extends Report {
  /** The agents that were named. With none, all are taken out. */
  only: string[];
}

const command: PlannedCommand<typeof SITE_INPUT, Planned, Report> = {
  effect: "write",
  input: SITE_INPUT,

  async plan({ agents = [], global }, host) {
    const site = siteOf(host, global);
    const all = await describeAgents(host, site);
    checkNames(agents, all);
    const only = agents.includes("auto") ? [] : agents;
    const wired =
      readRecord(site.bundleboxHome, site.root)?.agents ?? all.filter(looksWired).map(({ name }) => name);
    const kept = only.length > 0 ? wired.filter((name) => !only.includes(name)) : [];
    const { changes, record } = await planChanges(host, site, all, kept);
    return { ...reportOf(site, record.agents, changes, []), only };
  },

  renderPlan: (plan, view) =>
    [
      ...renderDiff(plan, view),
      plan.files.length > 0 ? `${count(plan.files.length, "file")} to change.` : "Nothing to change.",
    ].join("\n"),
  nextAfterPlan: (plan) => (plan.files.length > 0 ? `unwire${flagsOf(plan, plan.only)} --apply` : undefined),

  async apply(plan, host) {
    const site = siteOf(host, plan.scope === "global");
    const changes = await planChanges(host, site, await describeAgents(host, site), plan.agents);
    applyChanges(site, changes);
    return reportOf(site, plan.agents, changes.changes, []);
  },

  render: ({ agents, files }) =>
    `${count(files.length, "file")} changed. ${agents.length > 0 ? `Still wired: ${agents.join(", ")}.` : "No agent is wired."}`,
  next: () => "wire status",
};

/** For a checkout that was moved or cloned, and so has no record. */
function looksWired({ hooks, settings }: Agent): boolean {
  const own = hooks[0] ?? settings[0];
  return own !== undefined && Boolean(readFile(own.file, false)?.includes(OUR_NAME));
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    unwire: typeof command;
  }
}
