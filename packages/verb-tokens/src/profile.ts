import { type Command, type Host, UserError } from "@bundlebox/core";
import { overheadOf } from "@bundlebox/lib-brief";
import { chooseAgent } from "@bundlebox/lib-lane";
import { count, number, table } from "@bundlebox/lib-text";
import { promptTokens, withUsage } from "@bundlebox/lib-usage";
import { isSetByUser, saveCalibration } from "./calibration.ts";
import type { RequestSize } from "./recorder.ts";
import { median, recentActivity } from "./samples.ts";

const input = {
  agent: { type: "string", summary: "The agent; the one that lanes use if none is given" },
  probe: {
    type: "boolean",
    default: false,
    summary: "Start the agent against a recorder on this machine, at no cost",
  },
  write: {
    type: "boolean",
    default: false,
    summary: "Save the result as this project's budget.overhead_tokens",
  },
} as const;

interface Profile {
  agent: string;
  /** The median first prompt of this project's sessions, as billed. It includes their tasks. */
  firstPrompt: { tokens: number; sessions: number } | null;
  /** Estimated from the first request: with the agent's whole tool set, and with a lean lane's. */
  probed: { full: RequestSize; lean: RequestSize } | null;
  probeFailure: string | null;
  /** What a lane is taken to send before its brief: from the probe, or else from the sessions. */
  overhead: number | null;
  /** What projections use. */
  inEffect: number;
  isSaved: boolean;
}

const command: Command<typeof input, Profile> = {
  // The agent runs the project's hooks and MCP servers.
  effect: "exec",
  input,

  async run({ agent: wanted, probe: isProbing, write }, host) {
    const { lanes, budget } = host.config;
    const { name: agent, missing } = await chooseAgent(host, wanted ?? lanes.agent);
    if (missing && (isProbing || agent === "none")) throw new UserError(missing.message, missing.fix);
    const firstPrompt = await firstPromptOf(host, agent);
    const outcome = isProbing ? await probeBoth(host, agent) : null;
    const [probed, probeFailure] = typeof outcome === "string" ? [null, outcome] : [outcome, null];
    if (probed)
      host.ledger.append("probes", "agent.probed", {
        agent,
        default: probed.full.tokens,
        lean: probed.lean.tokens,
      });
    const estimate = probed?.[lanes.lean_session ? "lean" : "full"].tokens;
    const overhead = estimate ? Math.round(estimate * budget.estimate_scale) : (firstPrompt?.tokens ?? null);

    const isOverridden = isSetByUser(host, "overhead_tokens");
    const isSaved = write && overhead !== null;
    if (isSaved) saveCalibration(host, { overhead_tokens: overhead });
    const inEffect = isSaved && !isOverridden ? overhead : overheadOf(host.config);
    return { agent, firstPrompt, probed, probeFailure, overhead, inEffect, isSaved };
  },

  render({ agent, firstPrompt, probed, probeFailure, overhead, inEffect, isSaved }, view) {
    const estimated = ({ tokens, toolTokens }: RequestSize): string =>
      `${count(tokens, "token")}, estimated; ${number(toolTokens)} are its tools`;
    const rows = [
      ...(probed
        ? [
            ["With all its tools", estimated(probed.full)],
            ["Lean", estimated(probed.lean)],
          ]
        : []),
      [
        "In your sessions",
        firstPrompt
          ? `${count(firstPrompt.tokens, "token")} with the task, measured; the median of ${count(firstPrompt.sessions, "session")}`
          : "unknown: this project has no transcript of it",
      ],
      ["Projections use", count(inEffect, "token")],
    ];
    return [
      `What ${view.bold(agent)} sends before any work\n\n${table(rows)}`,
      probeFailure && view.warn(`It could not be probed: ${probeFailure}`),
      isSaved && (overhead === inEffect ? "Saved." : "Saved, but your own budget.overhead_tokens wins."),
    ]
      .filter(Boolean)
      .join("\n\n");
  },

  next({ agent, probed, probeFailure, isSaved }) {
    if (isSaved) return "context <paths>";
    return probeFailure ? undefined : `tokens profile --agent ${agent} --probe${probed ? " --write" : ""}`;
  },
  exitCode: ({ probeFailure, overhead }) => (probeFailure && overhead === null ? 1 : 0),
};

function firstPromptOf(host: Host, agent: string): Promise<Profile["firstPrompt"]> {
  return withUsage(host, async (usage) => {
    const sizes: number[] = [];
    for await (const { activity } of recentActivity(host, usage, agent)) {
      const first = activity.find((item) => item.type === "reply");
      if (first && promptTokens(first.used) > 0) sizes.push(promptTokens(first.used));
    }
    return sizes.length > 0 ? { tokens: Math.round(median(sizes)), sessions: sizes.length } : null;
  });
}

async function probeBoth(host: Host, agent: string): Promise<Profile["probed"] | string> {
  const { probe } = await import("./probe.ts");
  host.notify({ type: "progress", key: "probe", text: `Starting ${agent} against a recorder` });
  try {
    const lean = await probe(host, agent, true);
    if (typeof lean === "string") return lean;
    const full = await probe(host, agent, false);
    return typeof full === "string" ? full : { full, lean };
  } finally {
    host.notify({ type: "progress", key: "probe", text: null });
  }
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "tokens profile": typeof command;
  }
}
