import { randomBytes } from "node:crypto";
import { type Command, type Plan, suggest, UserError } from "@bundlebox/core";
import { headCommit, tryGit } from "@bundlebox/lib-git";
import { streamOf } from "@bundlebox/lib-lane";
import { count, listSome, number, table } from "@bundlebox/lib-text";

const input = {
  units: { type: "string", default: "latest", summary: "The id that compile gave its units" },
  agent: { type: "string", summary: "The adapter that will run the lanes" },
  maxParallel: { type: "integer", min: 1, summary: "The most lanes in one wave" },
} as const;

const command: Command<typeof input, Plan> = {
  effect: "read",
  input,

  async run({ units: wanted, ...flags }, host) {
    const { agent = host.config.lanes.agent, maxParallel = host.config.lanes.max_parallel } = flags;
    const agents = ["auto", ...host.list("adapters").map(({ name }) => name)];
    if (!agents.includes(agent)) throw new UserError(`There is no agent "${agent}".`, suggest(agent, agents));
    if (!(await tryGit(host, ["check-ref-format", `refs/heads/${host.config.git.branch_prefix}x`])).ok) {
      throw new UserError(
        `git.branch_prefix "${host.config.git.branch_prefix}" cannot start a branch's name.`,
        'Use something like "bb/".',
      );
    }

    const base = await headCommit(host);
    host.ledger.require("readable");
    const recent = host.ledger.read({
      stream: `units:${host.root}`,
      types: ["units.compiled"],
      newestFirst: true,
      limit: 20,
    });
    const compiled = recent.find(({ data }) => wanted === "latest" || data.id === wanted)?.data;
    const compileAgain = `Run "${host.bin} compile".`;
    if (!compiled)
      throw new UserError(
        wanted === "latest" ? "Nothing has been compiled here." : `There are no units "${wanted}".`,
        compileAgain,
      );
    if (compiled.base !== base)
      throw new UserError(
        "The units were compiled for another commit, so their briefs may be wrong.",
        compileAgain,
      );

    const runId = `r${randomBytes(3).toString("hex")}`;
    const lanes = await host.hooks.waterfall("route", [], {
      runId,
      base,
      units: compiled.units,
      maxParallel,
    });
    const plan = { runId, root: host.root, base, agent, maxParallel, lanes };
    host.ledger.append(streamOf(runId), "run.planned", plan);
    return plan;
  },

  render({ runId, lanes }, view) {
    if (lanes.length === 0) return "There are no units to route.";
    const rows = lanes.map(({ id, wave, units, projected, files, conflictsWith }) => [
      id,
      `wave ${wave}`,
      count(units.length, "unit"),
      `~${number(projected)} tokens`,
      listSome(files, 3) +
        (conflictsWith.length > 0 ? view.warn(` (shares files with ${conflictsWith.join(", ")})`) : ""),
    ]);
    return `Run ${view.bold(runId)}: ${count(lanes.length, "lane")}\n${table(rows)}`;
  },
  next: ({ lanes }) => (lanes.length > 0 ? "run" : "scan"),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    route: typeof command;
  }
}
