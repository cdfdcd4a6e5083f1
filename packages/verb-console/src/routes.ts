import { once } from "node:events";
import { type Host, isUserError, messageOf } from "@bundlebox/core";
import { Hono } from "hono";
import { etag } from "hono/etag";
import { secureHeaders } from "hono/secure-headers";
import { type SSEStreamingApi, streamSSE } from "hono/streaming";
import { renderDocument } from "./document.ts";
import type { Feed } from "./feed.ts";
import { HEARTBEAT_MS } from "./state.ts";

/** Any port will do, since a tunnel may change it. Another name is how a website would reach us, by rebinding its DNS. */
const OWN_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;

export function routesOf(host: Host, feed: Feed): Hono {
  const page = renderDocument();
  return new Hono()
    .use(secureHeaders({ xFrameOptions: "DENY", strictTransportSecurity: false }))
    .use(async (context, next) => {
      if (!OWN_HOST.test(context.req.header("host") ?? ""))
        return context.json({ error: "The console answers only as 127.0.0.1 or localhost." }, 403);
      if (!["GET", "HEAD"].includes(context.req.method))
        return context.json({ error: "The console is read-only." }, 405, { Allow: "GET, HEAD" });
      context.header("Cache-Control", "no-cache");
      return next();
    })
    .get("/", (context) => context.html(page))
    .get("/health", (context) => context.json({ ok: true }))
    .get("/api/state", etag(), async (context) => {
      await feed.refresh();
      return context.json(feed.state());
    })
    .get("/api/bench", async (context) => {
      const report = await host.callIfPresent("bench show");
      return report === "unknown"
        ? context.json({ error: "No plugin provides a benchmark." }, 404)
        : context.json(report as object);
    })
    .get("/api/stream", (context) =>
      context.req.method === "HEAD"
        ? context.body(null)
        : streamSSE(context, (stream) => pushChanges(feed, stream)),
    )
    .notFound((context) => context.json({ error: "There is nothing at this address." }, 404))
    .onError((error, context) =>
      isUserError(error)
        ? context.json({ error: `${error.message} ${error.fix}` }, 404)
        : context.json({ error: messageOf(error) }, 500),
    );
}

/** Sends the whole state, then the panels that changed. A slow reader skips states, so nothing queues up for it. */
async function pushChanges(feed: Feed, stream: SSEStreamingApi): Promise<void> {
  let sent = feed.state();
  await stream.writeSSE({ event: "state", data: JSON.stringify(sent) });
  while (!stream.aborted) {
    if (feed.state().panels.every((panel) => sent.panels.includes(panel))) {
      // It rejects when the time is up, and an empty change then serves as the heartbeat.
      await once(feed.changes, "change", { signal: AbortSignal.timeout(HEARTBEAT_MS) }).catch(() => {});
    }
    const now = feed.state();
    const panels = now.panels.filter((panel) => !sent.panels.includes(panel));
    sent = now;
    await stream.writeSSE({ event: "change", data: JSON.stringify({ changedAt: now.changedAt, panels }) });
  }
}
