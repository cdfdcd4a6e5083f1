import path from "node:path";
import type { Activity, AttemptRequest, Host } from "@bundlebox/core";
import { openTape, type Tape } from "@bundlebox/lib-turn";
import { masked, shortened } from "@bundlebox/lib-turn/internal";
import { openUsage } from "@bundlebox/lib-usage";

/** `session` counts as the attempt's wherever it ran. */
export type Copy = (session?: string) => Promise<void>;

/** Each call copies what the attempt's sessions have gained. A sub-agent gets a tape of its own. */
export function transcriptCopier(host: Host, { job: { agent, lane } }: AttemptRequest, tape: Tape): Copy {
  const since = Date.now();
  const copied = new Set<string>();
  const tools = new Map<string, string>();

  const add = async (to: Tape, item: Activity): Promise<unknown> => {
    const time = new Date(item.time).toISOString();
    switch (item.type) {
      case "prompt":
        return to.append({ time, kind: "message", role: "user", text: item.text });
      case "reply":
        return to.append({ time, kind: "step", agent, model: item.model, used: item.used, ms: 0 });
      case "tool-call":
        tools.set(item.id, item.tool);
        return to.append({
          time,
          kind: "tool-call",
          call: item.id,
          tool: item.tool,
          input: item.input,
          by: "agent",
        });
      case "tool-result": {
        const text = await shortened(to, item.id, masked(host, item.text));
        return to.append({
          time,
          kind: "tool-result",
          call: item.id,
          tool: tools.get(item.id) ?? "unknown",
          text,
          isError: item.isError,
        });
      }
      default:
        return to.append({
          time,
          kind: "event",
          name: item.type,
          data: "text" in item ? item.text : undefined,
        });
    }
  };

  return async (named) => {
    const usage = openUsage(host);
    try {
      await usage.update([agent]);
      const here = usage
        .sessions({ agent, since })
        .filter(({ id, cwd }) => id === named || `${cwd}${path.sep}`.startsWith(lane.worktree + path.sep));
      for (const { id } of here) {
        // Counted by type, since a transcript may revise the time of a reply that is still streaming.
        const counts = new Map<string, number>();
        for (const item of (await usage.activity(agent, id)) ?? []) {
          const group = `${id} ${item.actor} ${item.type}`;
          const place = (counts.get(group) ?? 0) + 1;
          counts.set(group, place);
          const key = `${group} ${place}`;
          if (item.time < since || copied.has(key)) continue;
          copied.add(key);
          await add(
            item.actor ? await openTape(host, `${tape.name}/${item.actor.replaceAll("#", "")}`) : tape,
            item,
          );
        }
      }
    } finally {
      usage.close();
    }
  };
}
