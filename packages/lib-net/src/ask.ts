import { createHash } from "node:crypto";
import net from "node:net";
import { isLoopback } from "./loopback.ts";

const CONNECT_MS = 2000;

export type Answer = { status: number; bodySha?: string } | { failure: string };

/** Whether anything accepts a connection on this port. Without a host, on either loopback address. */
export async function isPortOpen(port: number, host?: string): Promise<boolean> {
  if (!host) return (await isPortOpen(port, "127.0.0.1")) || isPortOpen(port, "::1");
  return new Promise((resolve) => {
    const socket = net.connect({ port, host, timeout: CONNECT_MS });
    const settle = (isOpen: boolean) => (): void => {
      socket.destroy();
      resolve(isOpen);
    };
    socket.on("connect", settle(true)).on("error", settle(false)).on("timeout", settle(false));
  });
}

/** One GET. The body is read, and hashed, only when `bodyBytes` gives its limit. */
export async function askUrl(
  url: URL,
  { timeoutMs, bodyBytes, signal }: { timeoutMs: number; bodyBytes?: number; signal: AbortSignal },
): Promise<Answer> {
  const { get } = await (url.protocol === "https:" ? import("node:https") : import("node:http"));
  // A development server's certificate is its own, and nobody stands between two ends of one machine.
  const request = get(url, { agent: false, signal, rejectUnauthorized: !isLoopback(url) });
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Answer>((resolve) => {
      const fail = (error: NodeJS.ErrnoException): void =>
        resolve({
          failure: error.code === "ECONNREFUSED" ? "connection refused" : error.message || `${error.code}`,
        });
      timer = setTimeout(() => resolve({ failure: `no whole answer in ${timeoutMs / 1000} s` }), timeoutMs);
      request.on("error", fail).on("response", (response) => {
        const status = response.statusCode ?? 0;
        response.on("error", fail);
        if (bodyBytes === undefined) return resolve({ status });
        const hash = createHash("sha256");
        let length = 0;
        response.on("end", () => resolve({ status, bodySha: hash.digest("hex") }));
        response.on("data", (chunk: Buffer) => {
          hash.update(chunk);
          if ((length += chunk.length) > bodyBytes)
            resolve({ failure: `the body is over ${bodyBytes / 2 ** 20} MiB` });
        });
      });
    });
  } finally {
    clearTimeout(timer);
    request.destroy();
  }
}
