import { type PlannedCommand, suggest, UserError } from "@bundlebox/core";
import { headCommit } from "@bundlebox/lib-git";
import { type RunPlan, type RunReport, SEND_INPUT, SENDING } from "@bundlebox/lib-lane";
import { listCalls, streamOf } from "./calls.ts";

const input = {
  id: { type: "string", positional: true, summary: "A call of `bridge list`; by default the latest" },
  ...SEND_INPUT,
} as const;

const command: PlannedCommand<typeof input, RunPlan, RunReport> = {
  ...SENDING,
  input,

  async plan({ id: named, agent, model }, host) {
    const calls = listCalls(host);
    const call = calls.findLast((each) => each.id === (named?.toLowerCase() ?? each.id));
    const draftOne = `Draft one: ${host.bin} bridge draft "<problem>"`;
    if (!call) {
      if (!named) throw new UserError("No call has been drafted.", draftOne);
      const recent = calls.slice(-10).map(({ id }) => id);
      throw new UserError(
        `There is no call "${named}".`,
        recent.length > 0 ? suggest(named, recent) : draftOne,
      );
    }
    const { id, base, unit, state, lane } = call;
    if (state === "sent" || state === "done")
      throw new UserError(
        `The call ${id} has been sent, as the lane ${lane?.id}.`,
        `Go on with it: ${host.bin} work --continue ${lane?.id} "<feedback>" --apply`,
      );
    if (base !== (await headCommit(host)))
      throw new UserError(
        `The call ${id} was drafted at another commit, so its brief may be wrong.`,
        draftOne,
      );

    host.ledger.append(`units:${host.root}`, "units.compiled", { id, root: host.root, base, units: [unit] });
    const { runId } = await host.call("route", { units: id, agent });
    host.ledger.append(streamOf(host), "bridge.routed", { id, runId });
    return host.call("run", { plan: runId, model });
  },
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bridge send": typeof command;
  }
}
