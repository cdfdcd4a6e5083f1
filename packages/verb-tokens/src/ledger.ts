import path from "node:path";
import type { Command } from "@bundlebox/core";
import { findPlaces } from "@bundlebox/core/internal";
import { count, indent, number, table } from "@bundlebox/lib-text";
import {
  addSpending,
  noSpending,
  parseSince,
  type Reading,
  type Spending,
  totalTokens,
  withUsage,
} from "@bundlebox/lib-usage";

const FILES_NAMED = 10;

const input = {
  since: { type: "string", summary: 'Count replies from this time on: "today", 7d, 2026-03-10' },
} as const;

interface Contents extends Reading {
  path: string;
  /** `gone` counts the sessions whose transcripts the agent has deleted. */
  agents: (Spending & { agent: string; sessions: number; gone: number })[];
}

const command: Command<typeof input, Contents> = {
  effect: "read",
  input,

  run({ since }, host) {
    const filter = { since: since === undefined ? undefined : parseSince(since) };
    return withUsage(host, (usage, reading) => {
      const agents = new Map<string, Contents["agents"][number]>();
      for (const session of usage.sessions(filter)) {
        const { agent } = session;
        const sum = agents.get(agent) ?? { agent, sessions: 0, gone: 0, ...noSpending() };
        agents.set(agent, addSpending(sum, session));
        sum.sessions++;
        if (!session.hasTranscript) sum.gone++;
      }
      const file = path.join(findPlaces(host.cwd, host.env).home, "ledger.db");
      return { path: file, ...reading, agents: [...agents.values()] };
    });
  },

  render({ path: file, found, read, agents, unreadableLines, unreadableFiles }, view) {
    const rows = agents.map(({ agent, sessions, gone, replies, used }) => [
      agent,
      ...[sessions, gone, replies, totalTokens(used)].map(number),
    ]);
    const headings = ["Agent", "Sessions", "Transcript gone", "Replies", "Tokens"].map((text) =>
      view.dim(text),
    );
    const faults = [
      ...unreadableFiles.map((each) => [each.path, each.reason]),
      ...unreadableLines.map((each) => [each.path, count(each.lines, "unreadable line")]),
    ];
    return [
      `${count(found, "transcript")} found, of which ${number(read)} new or changed. The ledger is ${file}.`,
      rows.length > 0 ? table([headings, ...rows]) : "No session was found.",
      faults.length > 0 &&
        `${view.warn("Left out of every total")}\n${indent(table(faults.slice(0, FILES_NAMED)))}`,
      faults.length > FILES_NAMED && view.dim(`--json lists all ${number(faults.length)}.`),
    ]
      .filter(Boolean)
      .join("\n\n");
  },
  next: ({ agents }) => (agents.length > 0 ? "session list --all --by day" : undefined),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "tokens ledger": typeof command;
  }
}
