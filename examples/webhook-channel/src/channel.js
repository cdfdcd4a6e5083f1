import { once } from "node:events";
import http from "node:http";
import { buffer } from "node:stream/consumers";
import { isSigned, postReply, readEvent } from "./service.js";

const MOST_BODY_BYTES = 256 * 1024;
const REMEMBERED_EVENTS = 1000;

/** @typedef {{ port: number, reply_url: string, operators: string[] }} Settings */

/** @type {import("@bundlebox/lib-turn").Channel} */
export default {
  isSetUp: ({ env }) => Boolean(env.BB_WEBHOOK_SECRET),

  async serve(conversations, { config, env, signal, notify }) {
    const { port, reply_url: url, operators } = /** @type {Settings} */ (Reflect.get(config, "webhook"));
    // The values of variables that end in _SECRET or _TOKEN are masked on tapes.
    const { BB_WEBHOOK_SECRET: secret, BB_WEBHOOK_TOKEN: token } = env;
    if (!secret || !token || !url) {
      const fix = "Set BB_WEBHOOK_SECRET, BB_WEBHOOK_TOKEN and webhook.reply_url.";
      throw Object.assign(new Error("The webhook channel is not set up."), { fix });
    }
    /** @type {string[]} */
    let seen = [];

    /** @type {(request: http.IncomingMessage) => Promise<[status: number, body?: string]>} */
    const handle = async (request) => {
      if (!(Number(request.headers["content-length"]) <= MOST_BODY_BYTES)) return [413];
      const body = await buffer(request);
      if (!isSigned(request.headers, body, secret)) return [401];
      const { challenge, mention } = readEvent(body);
      // A service sends an event again when it is unsure that it arrived.
      if (mention && operators.includes(mention.user) && !seen.includes(mention.id)) {
        const { id, chat, user, text } = mention;
        seen = [...seen, id].slice(-REMEMBERED_EVENTS);
        // The service waits for seconds and a turn takes longer, so the reply is a request of its own.
        void conversations.receive(
          { channel: "webhook", chat, text, from: user, isOperator: true, isGroup: true },
          { send: (reply) => postReply({ url, token, signal }, chat, reply) },
        );
      }
      return [200, challenge];
    };

    const server = http.createServer(async (request, response) => {
      const [status, body] = await handle(request).catch(() => /** @type {const} */ ([400, ""]));
      response.writeHead(status, { "content-type": "text/plain" }).end(body);
    });
    await once(server.listen(port, "127.0.0.1"), "listening");
    const address = /** @type {import("node:net").AddressInfo} */ (server.address());
    notify({ type: "info", text: `Webhook: listening at http://127.0.0.1:${address.port}/` });
    if (!signal.aborted) await once(signal, "abort");
    server.close();
    server.closeAllConnections();
  },
};
