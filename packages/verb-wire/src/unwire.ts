import type { PlannedCommand } from "@bundlebox/core";
import { count } from "@bundlebox/lib-text";
import { checkNames, siteOf } from "./agents.ts";
import { applyChanges, planChanges } from "./plan.ts";
import { flagsOf, renderDiff, renderNotes, type Report, reportOf, SITE_INPUT } from "./report.ts";
import { survey } from "./survey.ts";

interface Planned extends Report {
  /** The agents that were named. With none, all are taken out. */
  only: string[];
}

const command: PlannedCommand<typeof SITE_INPUT, Planned, Report> = {
  effect: "write",
  input: SITE_INPUT,

  async plan({ agents = [], global }, host) {
    const site = siteOf(host, global);
    const surveyed = await survey(host, site);
    checkNames(agents, surveyed.all);
    const only = agents.includes("auto") ? [] : agents;
    const kept = only.length > 0 ? surveyed.earlier.agents.filter((name) => !only.includes(name)) : [];
    const { changes, record, notes } = await planChanges(host, surveyed, kept, leavingOf(only));
    return { ...reportOf(site, record.agents, changes, notes), only };
  },

  renderPlan: (plan, view) =>
    [
      ...renderDiff(plan, view),
      ...renderNotes(plan, view),
      plan.files.length > 0 ? `${count(plan.files.length, "file")} to change.` : "Nothing to change.",
    ].join("\n"),
  nextAfterPlan: (plan) => (plan.files.length > 0 ? `unwire${flagsOf(plan, plan.only)} --apply` : undefined),

  async apply(plan, host) {
    const site = siteOf(host, plan.scope === "global");
    const changes = await planChanges(host, await survey(host, site), plan.agents, leavingOf(plan.only));
    applyChanges(site, changes);
    return reportOf(site, plan.agents, changes.changes, changes.notes);
  },

  render: ({ agents, files, notes }, view) =>
    [
      ...renderNotes({ notes }, view),
      `${count(files.length, "file")} changed. ${agents.length > 0 ? `Still wired: ${agents.join(", ")}.` : "No agent is wired."}`,
    ].join("\n"),
  next: () => "wire status",
};

function leavingOf(only: string[]): string[] | "everything" {
  return only.length > 0 ? only : "everything";
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    unwire: typeof command;
  }
}
