import fs from "node:fs";
import path from "node:path";
import type { Host } from "@bundlebox/core";
import { siteOf } from "./agents.ts";
import { planChanges } from "./plan.ts";
import { wasHeard } from "./record.ts";
import { shownPath } from "./report.ts";
import { survey } from "./survey.ts";

export interface Standing {
  agent: string;
  scope: "project" | "global";
  state: "wired" | "outdated";
  /** The files that no longer hold what `wire` would write. */
  outdated: string[];
  hook?: string;
  /** When `wire` first wired it here, if that is on record. */
  since?: string;
  /** What the user must still do in the agent. It stands until one of its hooks has run. */
  trust?: string;
}

export async function standings(host: Host): Promise<{ wired: Standing[]; unwired: string[] }> {
  const wired: Standing[] = [];
  const found = new Set<string>();
  for (const isGlobal of fs.existsSync(path.join(host.root, ".git")) ? [true, false] : [true]) {
    const site = siteOf(host, isGlobal);
    const surveyed = await survey(host, site);
    const { all, earlier: record } = surveyed;
    for (const { name, isFound } of all) if (isFound) found.add(name);
    if (record.agents.length === 0) continue;
    const { changes, filesOf, record: planned } = await planChanges(host, surveyed, record.agents);
    for (const { name, trust } of all.filter((agent) => record.agents.includes(agent.name))) {
      const outdated = changes.filter(({ file }) => filesOf.get(name)?.includes(file));
      wired.push({
        agent: name,
        scope: isGlobal ? "global" : "project",
        state: outdated.length > 0 ? "outdated" : "wired",
        outdated: outdated.map(({ file }) => shownPath(site, file)),
        hook: record.hooks[name] ?? planned.hooks[name],
        since: record.since?.[name],
        trust: wasHeard(site.bundleboxHome, site.root, name) ? undefined : trust,
      });
    }
  }
  return { wired, unwired: [...found].filter((name) => !wired.some(({ agent }) => agent === name)) };
}
