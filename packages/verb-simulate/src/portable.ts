// The twin of the native kernel's load.rs, on undici and Node's HDR histogram.
import { setMaxListeners } from "node:events";
import { createHistogram } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import type { LoadRequest, LoadResult } from "@bundlebox/kernel";
import { isLoopback } from "@bundlebox/lib-net";
import { Client, type Dispatcher } from "undici";
import type { Target } from "./target.ts";

const RECONNECT_PAUSE_MS = 10;
const FAILURES: [RegExp, string][] = [
  [/^ECONNREFUSED/, "refused"],
  [/^(?:ECONNRESET|EPIPE|UND_ERR_SOCKET|UND_ERR_RES_CONTENT_LENGTH)/, "reset"],
  [/^UND_ERR_RES_EXCEEDED/, "oversize"],
  [/^(?:HPE_|UND_ERR_HEADERS_OVERFLOW)|HTTPParserError/, "protocol"],
  [/CERT|SSL|TLS|SIGNATURE/, "tls"],
];

export type Pace = Omit<LoadRequest, "host" | "port" | "bytes">;

export async function generateLoad(
  target: Target,
  pace: Pace,
  interruption: AbortSignal,
): Promise<LoadResult> {
  const { url, method, headers, body } = target;
  const { connections, seconds, rate, mostRequests, timeoutMs, mostBodyBytes } = pace;
  const request = { path: url.pathname + url.search, method, headers, body, reset: false, idempotent: false };
  const connect = (): Client =>
    new Client(url.origin, {
      headersTimeout: 0,
      bodyTimeout: 0,
      maxHeaderSize: 64 * 1024,
      maxResponseSize: mostBodyBytes,
      // A development server's certificate is its own.
      connect: { rejectUnauthorized: !isLoopback(url), timeout: timeoutMs + 1000 },
    });
  const signal = AbortSignal.any([interruption]);
  setMaxListeners(0, signal);

  const micros = createHistogram();
  const time = (ms: number): void => micros.record(Math.max(1, Math.round(ms * 1000)));
  const outcomes: LoadResult["outcomes"] = {};
  const planned = Math.min(mostRequests, rate ? Math.ceil(rate * seconds) : Infinity);
  const start = performance.now();
  const dueAt = (number: number): number | undefined => rate && start + (number * 1000) / rate;
  let claimed = 0;

  const keepSending = async (): Promise<void> => {
    let client = connect();
    const drop = (): Promise<void> => client.destroy();
    signal.addEventListener("abort", drop);
    try {
      for (let now = start; now < start + seconds * 1000 && claimed < planned; now = performance.now()) {
        signal.throwIfAborted();
        let began = dueAt(claimed++) ?? now;
        if (began > now) {
          await sleep(Math.ceil(began - now), undefined, { signal });
          // A late timer is our delay, not the server's.
          began = performance.now();
        }
        const outcome = await exchange(client, request, timeoutMs);
        outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
        if (typeof outcome === "number" || outcome === "timeout") time(performance.now() - began);
        else await sleep(RECONNECT_PAUSE_MS);
        if (typeof outcome === "number") continue;
        void drop();
        client = connect();
      }
    } finally {
      await drop();
    }
  };
  await Promise.all(Array.from({ length: connections }, keepSending));

  const finish = performance.now();
  let unsent = 0;
  for (let number = claimed; number < planned && (dueAt(number) ?? finish) < finish; number++, unsent++)
    time(finish - (dueAt(number) ?? finish));
  return {
    seconds: (finish - start) / 1000,
    outcomes,
    unsent,
    micros: micros.count > 0 ? [50, 95, 99, 100].map((share) => micros.percentile(share)) : [],
  };
}

/** The status, or the kind of failure. */
function exchange(
  client: Client,
  request: Dispatcher.DispatchOptions,
  timeoutMs: number,
): Promise<number | string> {
  return new Promise((resolve) => {
    let status = 0;
    const timer = setTimeout(resolve, timeoutMs, "timeout");
    const settle = (outcome: number | string): void => {
      clearTimeout(timer);
      resolve(outcome);
    };
    client.dispatch(request, {
      onRequestStart() {},
      onResponseStart: (_controller, code) => void (status = code),
      onResponseEnd: () => settle(status),
      onResponseError(_controller, error: NodeJS.ErrnoException) {
        settle(FAILURES.find(([codes]) => codes.test(`${error.code} ${error.name}`))?.[1] ?? "connect");
      },
    });
  });
}
