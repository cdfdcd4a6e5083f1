import { type Host, messageOf, type PlannedCommand } from "@bundlebox/core";
import { wiredAgents } from "@bundlebox/lib-hook";
import { count } from "@bundlebox/lib-text";
import { type Agent, checkNames, isPlain, siteOf } from "./agents.ts";
import { applyChanges, planChanges } from "./plan.ts";
import { wasHeard } from "./record.ts";
import { flagsOf, renderDiff, renderNotes, type Report, reportOf, SITE_INPUT } from "./report.ts";
import { survey } from "./survey.ts";

declare module "@bundlebox/core" {
  interface Config {
    wire: WireSettings;
  }
  interface WireSettings {
    agents: string[];
  }
}

interface Wired extends Report {
  /** What the user must still do in each agent. */
  trust: { agent: string; step: string }[];
}

const command: PlannedCommand<typeof SITE_INPUT, Report, Wired> = {
  effect: "write",
  input: SITE_INPUT,

  async plan({ agents, global }, host) {
    const site = siteOf(host, global);
    const surveyed = await survey(host, site);
    const { all, earlier } = surveyed;
    const asked = agents ?? host.config.wire.agents;
    checkNames(asked, all);
    const already = earlier.agents;
    const everywhere = global ? [] : wiredAgents(site.bundleboxHome, undefined);
    const chosen = asked.flatMap((name) => (name === "auto" ? found(all, already) : name));
    const { changes, record, notes } = await planChanges(host, surveyed, [
      ...already,
      ...chosen.filter((name) => !everywhere.includes(name)),
    ]);
    const covered = chosen
      .filter((name) => everywhere.includes(name))
      .map((name) => `${name} is already wired for every project.`);
    return reportOf(site, record.agents, changes, [...covered, ...notes]);
  },

  renderPlan: (plan, view) =>
    [
      ...renderDiff(plan, view),
      ...renderNotes(plan, view),
      plan.files.length > 0
        ? `${count(plan.files.length, "file")} to change, for ${plan.agents.join(", ")}.`
        : "Nothing to change.",
    ].join("\n"),
  nextAfterPlan: (plan) =>
    plan.files.length > 0 ? `wire${flagsOf(plan, plan.agents)} --apply` : "wire status",

  async apply(plan, host) {
    const site = siteOf(host, plan.scope === "global");
    const surveyed = await survey(host, site);
    // The plan holds only masked diffs, so the files are read again.
    const changes = await planChanges(host, surveyed, plan.agents);
    applyChanges(site, changes);
    if (site.root) await warmIndex(host);
    const trust = surveyed.all.flatMap(({ name, trust: step }) =>
      step && plan.agents.includes(name) && !wasHeard(site.bundleboxHome, site.root, name)
        ? [{ agent: name, step }]
        : [],
    );
    return { ...reportOf(site, plan.agents, changes.changes, plan.notes), trust };
  },

  render: ({ agents, files, trust }, view) =>
    [
      agents.length > 0
        ? `${view.good("Wired")} ${agents.join(", ")}; ${count(files.length, "file")} changed.`
        : "Nothing was changed.",
      ...trust.map(({ agent, step }) => `${view.warn(`${agent}:`)} ${step}`),
    ].join("\n"),
  next: () => "doctor",
};

/** Where no agent is found, the ones that need nothing but instructions stand for any. */
function found(all: Agent[], already: string[]): string[] {
  const present = all.filter(({ isFound }) => isFound);
  return (present.length + already.length > 0 ? present : all.filter(isPlain)).map(({ name }) => name);
}

/** So that the first prompt gets its map. The wiring stands even if this fails. */
async function warmIndex(host: Host): Promise<void> {
  await host
    .callIfPresent("arc build")
    .catch((error: unknown) => host.notify({ type: "warning", text: messageOf(error) }));
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    wire: typeof command;
  }
}
