// What a plan needs to know, without loading a Redis client.
import { type Host, UserError } from "@bundlebox/core";

declare module "@bundlebox/core" {
  interface Config {
    workers: { redis_url: string; prefix: string; remote: string; lock_s: number };
  }
}

const SHORTEST_KEY = 16;

export function redisUrl({ config }: Host): URL {
  const url = URL.parse(config.workers.redis_url.trim());
  if (url && /^rediss?:$/.test(url.protocol) && url.hostname && /^\/?\d*$/.test(url.pathname) && !url.hash)
    return url;
  // It is not quoted, since it may hold a password.
  throw new UserError(
    "workers.redis_url is not a Redis address.",
    "Write it as redis://[user:password@]host[:port][/db], or rediss:// for TLS, with a password's symbols percent-encoded.",
  );
}

export function shownRedis(host: Host): string {
  const { protocol, username, password, host: address, pathname } = redisUrl(host);
  return `${protocol}//${username || password ? "[masked]@" : ""}${address}${pathname}`;
}

/** From the environment alone, so that it cannot be committed. */
export function sharedKey({ env }: Host): string {
  const key = env.BB_WORKER_KEY?.trim() ?? "";
  if (key.length >= SHORTEST_KEY) return key;
  throw new UserError(
    key ? `BB_WORKER_KEY is shorter than ${SHORTEST_KEY} characters.` : "BB_WORKER_KEY is not set.",
    'Make one with "openssl rand -hex 32", and give the same to the coordinator and every worker.',
  );
}
