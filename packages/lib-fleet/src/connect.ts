import { createHmac, timingSafeEqual } from "node:crypto";
import { type Host, messageOf, UserError } from "@bundlebox/core";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { redisUrl, sharedKey, shownRedis } from "./settings.ts";

const CONNECT_MS = 4000;
const RECONNECT_MS = 250;
/** Longer than BullMQ ever blocks. A server that says nothing for this long counts as away. */
const SILENT_MS = 20_000;

export interface Fleet {
  /** Once connected, it waits out any outage. */
  redis: Redis;
  prefix: string;
  /** The address, masked. */
  shown: string;
  key(...parts: string[]): string;
  queue(name: string): Queue;
  /** A signature covers the place too, so that a message cannot be moved to another. */
  seal(place: string, message: unknown): string;
  /** Undefined unless this key sealed it for this place. */
  unseal<Message>(place: string, sealed: unknown): Message | undefined;
  close(): void;
}

export async function connect(host: Host): Promise<Fleet> {
  const [url, secret, shown] = [redisUrl(host), sharedKey(host), shownRedis(host)];
  const redis = new Redis(url.href, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    socketTimeout: SILENT_MS,
    retryStrategy: () => RECONNECT_MS,
  });
  try {
    await new Promise((resolve, reject) => {
      redis
        .on("error", reject)
        .connect()
        .then(() => redis.ping())
        .then(resolve, () => {});
      setTimeout(() => reject(new Error(`no answer in ${CONNECT_MS / 1000} s`)), CONNECT_MS).unref();
    });
  } catch (error) {
    redis.disconnect();
    const cause = messageOf(error) || String((error as NodeJS.ErrnoException).code);
    throw new UserError(
      `Redis at ${shown} cannot be used: ${cause}`,
      "Start it, or correct workers.redis_url. For a private certificate authority, set NODE_EXTRA_CA_CERTS.",
    );
  }

  const sign = (place: string, body: string): Buffer =>
    Buffer.from(createHmac("sha256", secret).update(`${place}\n${body}`).digest("hex"));
  const { prefix } = host.config.workers;
  const queues = new Map<string, Queue>();
  return {
    redis,
    prefix,
    shown,
    key: (...parts) => [prefix, ...parts].join(":"),
    queue(name) {
      // Its errors are those of the connection, which it shares.
      const queue = queues.get(name) ?? new Queue(name, { connection: redis, prefix }).on("error", () => {});
      queues.set(name, queue);
      return queue;
    },
    seal(place, message) {
      const body = JSON.stringify(message);
      return `${sign(place, body)}${body}`;
    },
    unseal(place, sealed) {
      if (typeof sealed !== "string") return undefined;
      const [given, body] = [Buffer.from(sealed.slice(0, 64)), sealed.slice(64)];
      return given.length === 64 && timingSafeEqual(given, sign(place, body)) ? JSON.parse(body) : undefined;
    },
    close: () => redis.disconnect(),
  };
}
