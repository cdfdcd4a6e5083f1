import type { Persona } from "@bundlebox/lib-scenarios";
import { count } from "@bundlebox/lib-text";
import type { CookieJar } from "tough-cookie";
import { exchange, NoAnswer, type Request, type Response } from "./exchange.ts";
import { createThrottle, retryDelayMs } from "./throttle.ts";

const MOST_REDIRECTS = 10;
const MOST_SILENCES = 3;
const LONGEST_RETRY_MS = 60_000;
const REDIRECTS = [301, 302, 303, 307, 308];

export interface Client {
  /** Why no further request will be sent, once that is so. */
  halted: string | undefined;
  /** Whether the server has answered anything in this run. */
  hasAnswered: boolean;
  /** A redirect or a 429 that is among the `expected` statuses is the answer. */
  send(request: Request, jar: CookieJar, expected: number[]): Promise<Response>;
}

export function createClient({ rpm, timeout_ms, max_429 }: Persona, signal: AbortSignal): Client {
  const throttle = createThrottle(rpm, signal);
  let silences = 0;
  const halt = (why: string): NoAnswer => new NoAnswer("refused", (client.halted = why));

  async function sendOnce(request: Request, jar: CookieJar): Promise<Response> {
    await throttle.turn();
    const cookie = request.headers.cookie ?? jar.getCookieStringSync(request.url.href);
    try {
      const response = await exchange(
        { ...request, headers: { ...request.headers, ...(cookie && { cookie }) } },
        timeout_ms,
        signal,
      );
      for (const line of response.cookies) jar.setCookieSync(line, request.url.href, { ignoreError: true });
      [client.hasAnswered, silences] = [true, 0];
      return response;
    } catch (error) {
      if (error instanceof NoAnswer && error.kind === "broken") client.hasAnswered = true;
      if (error instanceof NoAnswer && error.kind === "unreachable") halt(error.message);
      if (error instanceof NoAnswer && error.kind === "silent" && ++silences >= MOST_SILENCES)
        halt(`${request.url.origin} left ${MOST_SILENCES} requests in a row unanswered`);
      throw error;
    }
  }

  const client: Client = {
    halted: undefined,
    hasAnswered: false,
    async send(first, jar, expected) {
      let [request, retries, redirects] = [first, 0, 0];
      for (;;) {
        const response = await sendOnce(request, jar);
        const { status, headers } = response;
        if (expected.includes(status)) return response;
        if (status === 429) {
          const delay = retryDelayMs(headers, retries);
          if (retries++ >= max_429)
            throw halt(
              `the server still answers 429 after ${count(max_429, "retry", "retries")} (max_429); lower rpm`,
            );
          if (delay > LONGEST_RETRY_MS)
            throw halt(
              `the server answers 429 and asks for ${Math.ceil(delay / 1000)} s; the longest wait is ${LONGEST_RETRY_MS / 1000} s`,
            );
          throttle.pause(delay);
        } else if (REDIRECTS.includes(status) && headers.location) {
          if (++redirects > MOST_REDIRECTS)
            throw new NoAnswer("broken", `it redirects more than ${MOST_REDIRECTS} times`);
          request = redirected(request, status, headers.location);
        } else return response;
      }
    },
  };
  return client;
}

function redirected(request: Request, status: number, location: string): Request {
  if (!URL.canParse(location, request.url.href))
    throw new NoAnswer("broken", `it redirects to "${location}", which is no address`);
  const url = new URL(location, request.url);
  if (url.origin !== request.url.origin)
    throw new NoAnswer(
      "broken",
      `it redirects to another host, ${url.protocol}//${url.host}, where nothing is sent. Expect status ${status}, or change the base.`,
    );
  const becomesGet = status === 303 ? request.method !== "HEAD" : status < 303 && request.method === "POST";
  if (!becomesGet) return { ...request, url };
  const { "content-type": _type, ...headers } = request.headers;
  return { method: "GET", url, headers };
}
