// Copies an attempt to its lane's tape as the agent writes its transcript, so that a person can take over from there.
import { setTimeout as sleep } from "node:timers/promises";
import { type Attempt, messageOf, type Tap } from "@bundlebox/core";
import { openTape } from "@bundlebox/lib-turn";
import { type Copy, transcriptCopier } from "./copy-transcript.ts";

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
  const copy = hasTranscripts ? transcriptCopier(host, request, tape) : undefined;
  const over = new AbortController();
  const following = copy && keepCopying(copy, over.signal).catch(warn);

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

async function keepCopying(copy: Copy, signal: AbortSignal): Promise<void> {
  let pause = LEAST_PAUSE_MS;
  for (;;) {
    await sleep(pause, undefined, { signal }).catch(() => {});
    if (signal.aborted) return;
    const started = performance.now();
    await copy();
    pause = Math.max(LEAST_PAUSE_MS, PAUSE_PER_COPY * (performance.now() - started));
  }
}
