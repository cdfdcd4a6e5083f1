import { type PlannedCommand, UserError } from "@bundlebox/core";
import { indent } from "@bundlebox/lib-text";
import { fingerprintOf, openReader } from "./facts.ts";
import { readRecord, writeRecord } from "./records.ts";
import { reasonsOf, type Standing, standingOf } from "./verdict.ts";

const input = { id: { type: "string", positional: true, required: true, summary: "A record" } } as const;

type Plan = Standing & { fingerprint: Record<string, string> };

const command: PlannedCommand<typeof input, Plan, { id: string }> = {
  effect: "write",
  input,

  async plan({ id }, host) {
    const [record, read] = [await readRecord(host, id), openReader(host)];
    if (record.depends.length === 0)
      throw new UserError(`"${id}" rests on no fact.`, 'Add some to its "depends".');
    return {
      ...(await standingOf(id, record, read)),
      fingerprint: await fingerprintOf(record.depends, read),
    };
  },
  renderPlan: (plan) =>
    plan.verdict === "fresh"
      ? `${plan.id} is fresh.`
      : `This vouches that ${plan.id} is still "${plan.outcome}", although:\n${indent(reasonsOf(plan).join("\n"))}`,
  nextAfterPlan: ({ id, verdict }) => (verdict === "fresh" ? undefined : `recom refresh ${id} --apply`),

  async apply({ id, fingerprint }, host) {
    writeRecord(host, id, { ...(await readRecord(host, id)), fingerprint });
    return { id };
  },
  render: ({ id }) => `${id} now rests on the facts as they are.`,
  next: () => "recom list",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "recom refresh": typeof command;
  }
}
