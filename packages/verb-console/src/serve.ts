import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { type Command, type Host, messageOf, UserError } from "@bundlebox/core";
import { getRequestListener } from "@hono/node-server";
import { openFeed } from "./feed.ts";
import { routesOf } from "./routes.ts";

const LOOPBACK = "127.0.0.1";
const LOOK_EVERY_MS = 400;

const input = {
  port: { type: "integer", min: 0, max: 65_535, default: 7788, summary: "The port; 0 takes any free one" },
} as const;

const command: Command<typeof input, { url: string }> = {
  effect: "read",
  input,

  async run({ port }, host) {
    const feed = openFeed(host);
    const server = createServer(
      getRequestListener(routesOf(host, feed).fetch, { overrideGlobalObjects: false }),
    );
    const url = await listen(server, port, host);
    host.notify({ type: "info", text: `The console is at ${url} (read-only; Ctrl-C stops it)` });

    // Nothing is computed while no page is open.
    const watch = setInterval(() => {
      if (feed.changes.listenerCount("change") > 0) void feed.refresh({ letRest: true });
    }, LOOK_EVERY_MS);
    if (!host.signal.aborted) await once(host.signal, "abort");
    clearInterval(watch);
    server.close();
    server.closeAllConnections();
    feed.close();
    return { url };
  },

  render: () => "The console has stopped.",
};

async function listen(server: Server, port: number, { bin }: Host): Promise<string> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    throw new UserError(
      isTaken
        ? `Port ${port} is in use, perhaps by another console.`
        : `Port ${port} cannot be opened: ${messageOf(error)}`,
      `Choose another, or run "${bin} console --port 0" for any free one.`,
    );
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "console serve": typeof command;
  }
}
