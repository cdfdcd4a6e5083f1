import fs from "node:fs";
import path from "node:path";
import { type Host, suggest, UserError } from "@bundlebox/core";
import type { Filter, Slice, UsageLedger } from "@bundlebox/lib-usage";

export const AGENT_INPUT = { type: "string", summary: "Only this agent's sessions" } as const;

export function checkedAgent(host: Host, agent: string | undefined): string | undefined {
  const names = host.list("adapters").flatMap(({ name, transcripts }) => (transcripts ? name : []));
  if (agent === undefined || names.includes(agent.toLowerCase())) return agent?.toLowerCase();
  throw new UserError(`The transcripts of "${agent}" cannot be read.`, suggest(agent, names));
}

export function hasLedger({ mainRoot }: Host): boolean {
  return fs.existsSync(path.join(mainRoot, ".bundlebox", "var", "ledger.db"));
}

/** What ran in this project. A lane's session is known by its id, since its worktree can be anywhere, and gone. */
export function* slicesHere(host: Host, usage: UsageLedger, filter: Filter): Iterable<Slice> {
  const attempts = hasLedger(host) ? host.ledger.read({ types: ["attempt.finished"] }) : [];
  const sessions = attempts.flatMap(({ data }) => data.attempt.sessionId ?? []);
  yield* usage.slices({ ...filter, project: { root: host.mainRoot, sessions } });
}
