import { type Host, UserError } from "@bundlebox/core";
import type { LoadResult } from "@bundlebox/kernel";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { count } from "@bundlebox/lib-text";
import type { Generator } from "./generator.ts";
import { levelResult } from "./judge.ts";
import type { Level } from "./profile.ts";
import type { Target } from "./target.ts";

const MOST_BODY_BYTES = 64 * 2 ** 20;
const FLOOR = { seconds: 3, requests: 50 };
const CAUSES: Record<string, string> = {
  refused: "nothing listens there",
  connect: "no connection can be made",
  reset: "it closes the connection without a whole answer",
  timeout: "no whole answer comes within --timeout",
  protocol: "its answer is not HTTP",
  oversize: `its body is over ${MOST_BODY_BYTES / 2 ** 20} MiB`,
  tls: "TLS fails",
};

type Send = (level: Level, mostRequests: number) => Promise<LoadResult>;

export function senderOf(host: Host, generator: Generator, timeoutSeconds: number): Send {
  const limits = { timeoutMs: Math.round(timeoutSeconds * 1000), mostBodyBytes: MOST_BODY_BYTES };
  return async ({ concurrency: connections, seconds, rate }, mostRequests) => {
    const text = `${count(connections, "connection")} for ${seconds} s`;
    host.notify({ type: "progress", key: "simulate", text });
    const load = await generator.send({ connections, seconds, rate, mostRequests, ...limits });
    host.signal.throwIfAborted();
    return load;
  };
}

/** Times one connection alone. It throws when nothing answers, so that no load follows. */
export async function measureFloor(
  host: Host,
  send: Send,
  { target, levels, mostRequests }: { target: Target; levels: Level[]; mostRequests: number },
): Promise<{ p50Ms: number; requests: number }> {
  // No faster than the gentlest level, so that a rate limit is not spent on measuring.
  const rate = Math.min(...levels.map((level) => level.rate ?? Infinity));
  const alone = {
    concurrency: 1,
    seconds: Math.min(FLOOR.seconds, levels[0]?.seconds ?? Infinity),
    rate: Number.isFinite(rate) ? rate : undefined,
  };
  const load = await send(alone, Math.min(FLOOR.requests, mostRequests));
  const { p50Ms, requests } = levelResult(alone, load);
  const outcomes = Object.keys(load.outcomes);
  const url = maskSecrets(target.url.href);
  const hasStatus = outcomes.some(Number);
  if (p50Ms === null || !hasStatus)
    throw new UserError(
      `${target.method} ${url} gets no answer: ${outcomes.map((kind) => CAUSES[kind]).join("; ")}.`,
      "No load was sent. Check the address, and that the server is up.",
    );
  if (outcomes.every((status) => /^30[^4]/.test(status)))
    host.notify({ type: "warning", text: `${url} redirects. Only the redirect is measured.` });
  return { p50Ms, requests };
}
