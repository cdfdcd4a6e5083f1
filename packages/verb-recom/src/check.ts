import type { Command } from "@bundlebox/core";
import { maskData } from "@bundlebox/lib-secrets";
import { indent } from "@bundlebox/lib-text";
import { openReader } from "./facts.ts";
import { readRecord } from "./records.ts";
import { paintVerdict, reasonsOf, type Standing, standingOf } from "./verdict.ts";

const input = { id: { type: "string", positional: true, required: true, summary: "A record" } } as const;

type Result = Standing & { summary: string; steps: unknown[]; evidence: unknown[] };

const textOf = (item: unknown): string => (typeof item === "string" ? item : JSON.stringify(item));
const section = (title: string, items: unknown[]): string =>
  items.length > 0 ? `${title}\n${indent(items.map(textOf).join("\n"))}` : "";

const command: Command<typeof input, Result> = {
  effect: "read",
  input,

  async run({ id }, host) {
    const record = await readRecord(host, id);
    const { summary, steps, evidence } = record;
    return { ...(await standingOf(id, record, openReader(host))), ...maskData({ summary, steps, evidence }) };
  },
  render: (result, view) =>
    [
      [
        `${result.id} is ${paintVerdict(result, view)}.`,
        ...reasonsOf(result).map((line) => indent(line)),
      ].join("\n"),
      `${view.bold(result.title)}: ${result.outcome}${result.recorded ? `, as of ${result.recorded}` : ""}`,
      result.summary,
      section("Steps", result.steps),
      section("Evidence", result.evidence),
    ]
      .filter(Boolean)
      .join("\n\n"),
  next: () => "recom list",
  exitCode: ({ verdict }) => (verdict === "fresh" ? 0 : 1),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "recom check": typeof command;
  }
}
