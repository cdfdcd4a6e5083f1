import type { Attempt, Host, Tap } from "@bundlebox/core";
import { lastLines, pickVariables } from "@bundlebox/lib-lane";
import { runProcess } from "@bundlebox/lib-process";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip, stripControls } from "@bundlebox/lib-text";
import { openAgentLog } from "./run-files.ts";
import { type PreparedLaunch, prepareLaunch } from "./prepare-launch.ts";
import { type Stoppable, takeUpdate, type Tally, usageOf } from "./tally.ts";

/** Answers the `run` hook by starting the lane's agent through its adapter. */
export default (async (request, host) => {
  const stopping = new AbortController();
  const stoppable = { ...request, stop: (why: string) => stopping.abort(why) };
  const watchers = await host.hooks.collect("watch", stoppable);
  let attempt: Attempt | undefined;
  try {
    attempt = await attemptOrRestart(stoppable, {
      ...host,
      signal: AbortSignal.any([host.signal, stopping.signal]),
    });
    if (attempt.ended === "interrupted" && !host.signal.aborted)
      attempt = { ...attempt, ended: "over-budget", message: String(stopping.signal.reason) };
    return attempt;
  } finally {
    for (const watcher of watchers) {
      const { costUsd = null } = await watcher.close(attempt);
      if (attempt) attempt.costUsd ??= costUsd;
    }
  }
}) satisfies Tap<"run">;

async function attemptOrRestart(request: Stoppable, host: Host): Promise<Attempt> {
  const attempt = await attemptOnce(request, host);
  const { job } = request;
  const isLostConversation = job.earlier?.sessionId && attempt.ended === "agent-error" && !attempt.sessionId;
  if (!job.earlier || !isLostConversation) return attempt;
  // The agent failed before its first model call, as it does when it has deleted the conversation.
  return attemptOnce(
    { ...request, job: { ...job, earlier: { ...job.earlier, sessionId: undefined } } },
    host,
  );
}

async function attemptOnce(request: Stoppable, host: Host): Promise<Attempt> {
  const { job, env, sink } = request;
  const launch = await prepareLaunch(host, job);
  const read = launch.launcher.readStream?.(launch.request);
  const log = openAgentLog(launch.logFile);
  const tally: Tally = { calls: new Map(), toolCalls: 0 };

  sink.progress(job.lane.id, `${job.agent} is working`);
  const { ended, exitCode, tail } = await runProcess({
    argv: launch.argv,
    cwd: job.lane.worktree,
    env: { ...pickVariables(host.env, launch.inherit), ...env, ...launch.env },
    input: launch.prompt,
    timeoutSeconds: job.budget.timeoutSeconds,
    signal: host.signal,
    onLine(line, stream) {
      const updates = stream === "stdout" && read ? read(line) : undefined;
      // Lines that mean nothing to the adapter include fragments of text, in which a secret could not be masked.
      if (updates?.length !== 0) log.add(line);
      for (const update of updates ?? []) takeUpdate(tally, update, request);
    },
  }).finally(log.close);

  const { result } = tally;
  const hasFailed =
    ended === "cannot-start" ||
    exitCode === 126 ||
    exitCode === 127 ||
    (ended === "exited" && (result?.isError || (read && !result && exitCode !== 0)));
  const printed = lastLines(tail.trim(), 5)
    .split("\n")
    .filter((line) => !(read && /^\{|\}$/.test(line)))
    .join("\n");
  const used = usageOf(tally, launch, job);
  const hasCalledModel = tally.calls.size > 0 || Boolean(used?.output) || result?.isError === false;
  const message = result?.message ?? (hasFailed ? lackedFlag(tail, launch) : undefined) ?? printed;
  return {
    ended: hasFailed ? "agent-error" : ended,
    exitCode,
    used,
    costUsd: result?.costUsd ?? null,
    toolCalls: read && tally.toolCalls,
    sessionId: hasCalledModel ? tally.sessionId : undefined,
    message: clip(maskSecrets(stripControls(message)), 2000),
  };
}

/** The usual argument parsers all word this much alike, and bury it under their help text. */
function lackedFlag(printed: string, { argv, launcher }: PreparedLaunch): string | undefined {
  const pattern =
    /(?:unknown|unexpected|unrecognized) (?:option|argument|flag|feature flag)s?:? ['"`]?-*([\w-]+)/i;
  const name = pattern.exec(printed)?.[1];
  const flag = name && argv.find((word) => word.replace(/^-+/, "").split("=")[0] === name);
  if (!flag) return undefined;
  return `This version of ${argv[0]} lacks "${flag}". Update it, or try lanes.lean_session: false.\n${launcher.installHint}`;
}
