import { type Command, type Host, UserError } from "@bundlebox/core";
import { count, listSome, number, table } from "@bundlebox/lib-text";
import {
  dollars,
  noSpending,
  type Reading,
  type Session,
  type Spending,
  sumSpending,
  totalTokens,
  type UsageLedger,
  withUsage,
} from "@bundlebox/lib-usage";
import { alignRight, caveats, localTime, SPENDING_HEADINGS, spendingCells } from "./format.ts";
import { type Group, groupsOf } from "./groups.ts";
import { AGENT_INPUT, checkedAgent, hasLedger, slicesHere } from "./scope.ts";

const input = {
  id: {
    type: "string",
    positional: true,
    summary: "A session's id or its start; this project's latest if none is given",
  },
  agent: AGENT_INPUT,
} as const;

interface Bill extends Session {
  byModel: Group[];
  /** The part of the bill that sub-agents ran up. */
  subagents: Spending;
  /** The most tokens sent in one call. */
  largestPrompt: number;
  pricesDate: string;
  /** What bundlebox saved (+) or cost (-), in words. Null where it had no part, or that is unknown. */
  estimatedSaving: string | null;
  unreadableLines: Reading["unreadableLines"];
}

const command: Command<typeof input, Bill> = {
  effect: "read",
  input,

  run({ id, agent }, host) {
    const only = checkedAgent(host, agent);
    return withUsage(host, async (usage, { unreadableLines }) => {
      const session = id
        ? named(usage, id.trim(), only)
        : usage.sessionsOf(slicesHere(host, usage, { agent: only }))[0];
      if (!session) throw noSession(host, id?.trim(), unreadableLines);
      const slices = [...usage.slices({ agent: session.agent, session: session.id })];
      const files = usage.filesOf(session.agent, session.id);
      const savings = hasLedger(host)
        ? await host.callIfPresent("savings", { session: session.id })
        : "unknown";
      return {
        ...session,
        estimatedSaving: savings === "unknown" ? null : (savings.estimated?.summary ?? null),
        byModel: groupsOf(slices, "model"),
        subagents: sumSpending(slices.filter(({ isSubagent }) => isSubagent)),
        largestPrompt: slices.reduce((most, { prompt }) => Math.max(most, prompt), 0),
        pricesDate: usage.prices().date,
        unreadableLines: unreadableLines.filter(({ path }) => files.includes(path)),
      };
    });
  },

  render(bill, view) {
    const { subagents, byModel, cacheDiscountUsd: discount } = bill;
    const rows = [
      ["Model", "Replies", ...SPENDING_HEADINGS],
      ...byModel.map((model) => [model.key, number(model.replies), ...spendingCells(model)]),
      ...(byModel.length > 1 ? [["Total", number(bill.replies), ...spendingCells(bill)]] : []),
      ...(subagents.replies > 0
        ? [["Of which sub-agents", number(subagents.replies), ...spendingCells(subagents)]]
        : []),
    ];
    const notes = [
      `${count(totalTokens(bill.used), "token")} in all, measured; the largest prompt had ${number(bill.largestPrompt)}.`,
      discount > 0 && `The provider's cache took ${dollars(discount)} off. That is not bundlebox's doing.`,
      discount < 0 &&
        `Writing to the provider's cache cost ${dollars(-discount)} more than reading it saved.`,
      bill.estimatedSaving && `Estimated effect of bundlebox, where + is saved: ${bill.estimatedSaving}.`,
      bill.pricedUsd > 0 &&
        view.dim(`Costs are at list prices of ${bill.pricesDate}, whatever your plan bills.`),
      !bill.hasTranscript && view.dim("Its transcript is gone; the ledger kept its counts."),
      ...caveats(bill, bill.unreadableLines).map((text) => view.warn(text)),
    ];
    return [
      `${view.bold(bill.id)}\n${bill.agent} in ${bill.cwd ?? "an unknown folder"}, ${localTime(bill.started)} to ${localTime(bill.ended)}`,
      table(alignRight(rows, 1).map((row, at) => (at === 0 ? row.map((cell) => view.dim(cell)) : row))),
      notes.filter(Boolean).join("\n"),
    ].join("\n\n");
  },
  next: () => "session list --by day",
};

/** A transcript with no readable line gives no session, so such lines are named too. */
function noSession(
  { bin, mainRoot }: Host,
  id: string | undefined,
  unreadable: Bill["unreadableLines"],
): UserError {
  const missing = id ? `There is no session "${id}".` : `No agent session was found for ${mainRoot}.`;
  return new UserError(
    [missing, ...caveats(noSpending(), unreadable)].join(" "),
    `"${bin} session list --all" lists ${id ? "them" : "every project's"}.`,
  );
}

function named(usage: UsageLedger, id: string, agent: string | undefined): Session | undefined {
  const starting = usage.sessions({ agent, sessionPrefix: id });
  const exact = starting.filter((session) => session.id === id);
  const matches = exact.length > 0 ? exact : starting;
  if (matches.length <= 1) return matches[0];
  const names = matches.map((session) => `${session.id} (${session.agent})`);
  throw new UserError(
    `Several sessions match "${id}": ${listSome(names)}.`,
    "Give more of the id, or --agent.",
  );
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    session: typeof command;
  }
}
