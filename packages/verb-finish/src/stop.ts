// Sends an agent back while approved gates are unmet. It runs no check, and with no approval it starts no host.
// The count is our own, since the agents' "already sent back" flags differ and are not always set.
import fs from "node:fs";
import path from "node:path";
import type { AgentContext, AgentTap } from "@bundlebox/core";
import { fingerprint, readData, removeDayOld, replaceFile } from "@bundlebox/lib-files";
import { clip, stripControls } from "@bundlebox/lib-text";
import { type Approval, listApprovals } from "./gates/approvals.ts";
import type { State } from "./gates/standing.ts";

/** The rest wait for the user, not for the agent. */
const THE_AGENTS: State[] = ["pending", "failed", "stale", "changed", "removed"];
const GATES_TOLD = 8;
const LINE_LENGTH = 200;

export default (async ({ session, actor, accepts }, context) => {
  const approvals = listApprovals(context);
  if (approvals.length === 0 || actor || !accepts.includes("refuse")) return undefined;

  const folder = context.stateFolder("stops");
  const counter = path.join(folder, fingerprint([session, ...approvals.map(({ time }) => time)].join()));
  const unmet = (await Promise.all(approvals.map((approval) => unmetIn(approval, context)))).flat();
  if (unmet.length === 0) return void fs.rmSync(counter, { force: true });

  const { bin, config } = context;
  const times = (readData<number>(counter) ?? 0) + 1;
  if (times > config.finish.stop_limit) return undefined;
  removeDayOld(folder);
  replaceFile(counter, String(times));
  const text = [
    `bundlebox: approved gates are unmet (reminder ${times} of ${config.finish.stop_limit}).`,
    ...unmet.slice(0, GATES_TOLD).map((line) => `- ${clip(stripControls(line), LINE_LENGTH)}`),
    ...(unmet.length > GATES_TOLD ? [`- and ${unmet.length - GATES_TOLD} more`] : []),
    `Do the work, then run "${bin} finish check", naming the file unless it is GATES.md. Restore any gate that was changed or removed.`,
    'If one cannot be met, add the line "ABANDON: <id> <reason>" and tell the user.',
  ];
  return { type: "refuse", text: text.join("\n") };
}) satisfies AgentTap;

async function unmetIn({ file }: Approval, context: AgentContext): Promise<string[]> {
  const host = await context.host();
  try {
    const { gates } = await host.call("finish status", { file: path.join(context.root, file) });
    return gates
      .filter(({ state }) => THE_AGENTS.includes(state))
      .map(({ id, state, detail, title }) => `${file} ${id} ${state} (${detail}): ${title}`);
  } catch (error) {
    // Breaking the file is no way out of its gates.
    if (error instanceof Error && "fix" in error) return [error.message];
    throw error;
  }
}
