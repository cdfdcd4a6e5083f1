import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { type Host, type PlannedCommand, UserError } from "@bundlebox/core";
import { sharedKey, shownRedis } from "@bundlebox/lib-fleet/settings";
import { chooseAgent, listAgents } from "@bundlebox/lib-lane";
import { count, table } from "@bundlebox/lib-text";
import type { Post } from "./serve.ts";

const input = {
  repo: {
    type: "list",
    required: true,
    summary: "The git URL of a repository that it may serve; may be repeated",
  },
  agents: {
    type: "list",
    commas: true,
    summary: "The agents that it offers; by default all that are installed",
  },
  concurrency: {
    type: "integer",
    min: 1,
    max: 256,
    default: 1,
    summary: "The most lanes that it runs at once",
  },
  name: { type: "string", summary: "What reports call it; by default the machine's name" },
} as const;

const command: PlannedCommand<typeof input, Post & { redis: string }, { lanes: number }> = {
  effect: "spend",
  atOnce: true,
  endsBySignal: true,
  input,

  async plan({ repo, agents, concurrency, name = os.hostname() }, host) {
    sharedKey(host);
    if (!/^\w[\w.-]{0,63}$/.test(name))
      throw new UserError(
        `"${name}" cannot name a worker.`,
        'Give --name up to 64 letters, digits, ".", "_" and "-".',
      );
    const wanting = host.consent.items().find(({ kind, granted }) => kind === "config" && !granted);
    if (wanting)
      throw new UserError(
        `This folder's config sets ${wanting.name}, which has no consent.`,
        `Start the worker elsewhere, or run "${host.bin} trust --apply".`,
      );
    const urls = repo.map((url) =>
      fs.existsSync(path.resolve(host.cwd, url)) ? path.resolve(host.cwd, url) : url,
    );
    return { name, urls, agents: await agentsToOffer(host, agents), concurrency, redis: shownRedis(host) };
  },
  renderPlan: ({ name, agents, concurrency, redis }, view) =>
    table([
      [view.dim("worker"), `${name}, ${count(concurrency, "lane")} at once`],
      [view.dim("agents"), agents.join(", ")],
      [view.dim("redis"), redis],
    ]),

  apply: async (post, host) => (await import("./serve.ts")).serve(host, post),
  render: ({ lanes }) => `The worker has stopped, after ${count(lanes, "lane")}.`,
};

async function agentsToOffer(host: Host, named: string[] | undefined): Promise<string[]> {
  const installed = named ?? (await listAgents(host)).flatMap(({ name, program }) => (program ? name : []));
  for (const name of installed.length > 0 ? installed : ["auto"]) {
    const { missing } = await chooseAgent(host, name);
    if (missing) throw new UserError(missing.message, missing.fix);
  }
  return [...new Set(installed)];
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    worker: typeof command;
  }
}
