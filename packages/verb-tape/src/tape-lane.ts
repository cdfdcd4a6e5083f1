// Copies an attempt to its lane's tape as the agent writes its transcript, so that a person can take over from there.
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type Activity,
  type Attempt,
  type AttemptRequest,
  type Host,
  messageOf,
  type Tap,
} from "@bundlebox/core";
import { openTape, type Tape } from "@bundlebox/lib-turn";
import { masked, shortened } from "@bundlebox/lib-turn/internal";
import { openUsage } from "@bundlebox/lib-usage";

const LEAST_PAUSE_MS = 3000;
/** Copying takes at most a twentieth of the time. */
const PAUSE_PER_COPY = 19;

export default (async (request, host) => {
  const { lane, agent, earlier } = request.job;
  // The tape is a record: its failure must not cost an attempt.
  const warn = (fault: unknown): void =>
    host.notify({ type: "warning", text: `${lane.id} is not taped: ${messageOf(fault)}` });
  const tape = await openTape(host, `lane:${lane.id}`);
  const name = `attempt-${request.number}`;
  const opened = await tape
    .append(earlier?.sessionId ? { kind: "event", name } : { kind: "anchor", name })
    .catch(warn);
  if (!opened) return [];

  const hasTranscripts = host
    .list("adapters")
    .some((adapter) => adapter.name === agent && adapter.transcripts);
  const copy = hasTranscripts ? copier(host, request, tape) : undefined;
  const over = new AbortController();
  const following = (async () => {
    for (let pause = LEAST_PAUSE_MS; await sleep(pause, copy, over).catch(() => {});) {
      const started = performance.now();
      await copy?.();
      pause = Math.max(LEAST_PAUSE_MS, PAUSE_PER_COPY * (performance.now() - started));
    }
  })().catch(warn);

  const finish = async (attempt: Attempt): Promise<void> => {
    await copy?.(attempt.sessionId);
    const [last] = await tape.read({ after: opened, kinds: ["message"], newestFirst: true, limit: 1 });
    if (!last)
      await tape.append({
        kind: "message",
        role: "user",
        text: [!earlier?.sessionId && lane.prompt, earlier?.followUp].filter(Boolean).join("\n"),
      });
    if (attempt.ended !== "exited")
      await tape.append({ kind: "error", text: [attempt.ended, attempt.message].filter(Boolean).join(": ") });
    // An agent that keeps the tape itself has said its last words there.
    else if (attempt.message && !(last?.kind === "message" && last.role === "assistant"))
      await tape.append({ kind: "message", role: "assistant", text: attempt.message });
  };
  const close = async (attempt: Attempt | undefined): Promise<object> => {
    over.abort();
    await following;
    if (attempt) await finish(attempt).catch(warn);
    return {};
  };
  return [{ close }];
}) satisfies Tap<"watch">;

/** Each call copies what the attempt's sessions have gained. A sub-agent gets a tape of its own. */
function copier(
  host: Host,
  { job: { agent, lane } }: AttemptRequest,
  tape: Tape,
): (session?: string) => Promise<void> {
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
          const key = `${group} ${counts.set(group, (counts.get(group) ?? 0) + 1).get(group)}`;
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
