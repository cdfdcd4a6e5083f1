import { type Command, type Host, type HookPayload } from "@bundlebox/core";
import { readInput } from "@bundlebox/lib-input";
import { decodeText } from "@bundlebox/lib-text";
import { dollars, openUsage, sumSpending, type UsageLedger } from "@bundlebox/lib-usage";
import { oneLine } from "./format.ts";
import { LIMIT_INPUT } from "./settings.ts";
import { readToday } from "./today.ts";
import type { Report } from "./window.ts";
import { type AgentWindow, meteredAgents, windowFor } from "./windows.ts";

const MAX_PAYLOAD_BYTES = 1024 * 1024;

const input = {
  agent: { type: "string", default: "claude", summary: "The agent whose status bar it is" },
  ...LIMIT_INPUT,
} as const;

interface Line {
  window: AgentWindow;
  /** At list prices; null when unknown. */
  sessionUsd: number | null;
  todayUsd: number | null;
}

const command: Command<typeof input, Line> = {
  effect: "read",
  input,

  async run({ agent, ...flags }, host) {
    meteredAgents(host, agent);
    const transcripts = await host.load("adapters", agent, "transcripts");
    const { session, limits = [] } = transcripts.statusLine?.(await payloadOf(host), Date.now()) ?? {};
    const usage = openUsage(host);
    try {
      for (const { type: _type, ...report } of limits)
        if (isNews(usage, agent, report)) usage.log.append("usage", "usage.limit", { agent, ...report });
      await usage.update();
      const own = session ? sumSpending(usage.slices({ agent, session })) : undefined;
      const today = readToday(usage);
      return {
        window: windowFor(host, usage, agent, flags),
        sessionUsd: own?.costUsd ?? null,
        todayUsd: today.unknown.length > 0 ? null : today.spentUsd,
      };
    } finally {
      usage.close();
    }
  },

  render: ({ window, sessionUsd, todayUsd }) =>
    [
      oneLine(window),
      sessionUsd !== null && `session ${dollars(sessionUsd)}`,
      todayUsd !== null && `today ${dollars(todayUsd)}`,
    ]
      .filter(Boolean)
      .join(" · "),
};

/** A status bar has no room for an error, and the line is still right without the payload. */
async function payloadOf(host: Host): Promise<HookPayload> {
  try {
    return { ...(JSON.parse(decodeText(await readInput(host, "-", MAX_PAYLOAD_BYTES))) as object) };
  } catch {
    return {};
  }
}

/** Every open session repeats the figures of its own last reply, so an idle one's must not undo a busy one's. */
function isNews(usage: UsageLedger, agent: string, report: Report): boolean {
  const known = usage
    .limits()
    .find(
      (each) =>
        each.agent === agent && each.name === report.name && each.windowMinutes === report.windowMinutes,
    );
  if (!known) return true;
  if (known.resetsAt === null || report.resetsAt === null)
    return report.resetsAt !== null || report.usedPercent !== known.usedPercent;
  if (report.resetsAt !== known.resetsAt) return report.resetsAt > known.resetsAt;
  return (report.usedPercent ?? -1) > (known.usedPercent ?? -1);
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "monitor statusline": typeof command;
  }
}
