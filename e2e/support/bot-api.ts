// A stand-in for Telegram, after https://core.telegram.org/bots/api: getMe, getUpdates, sendMessage and sendChatAction.
import { EventEmitter, once } from "node:events";
import http from "node:http";
import { text as readAll } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const TOKEN = "123456:AAdummy-token_for_the_loopback_api";
export const BOT = {
  id: 123_456,
  is_bot: true,
  first_name: "Bot",
  username: "factory_bot",
  can_read_all_group_messages: true,
};

export async function botApi() {
  const [updates, sent] = [[], []];
  const arrivals = new EventEmitter();
  const state = { confirmed: 0, floods: 0, floodedAt: 0 };

  async function answer(method: string, body): Promise<object> {
    if (method === "getMe") return { result: BOT };
    if (method === "sendChatAction") return { result: true };
    if (method === "getUpdates") {
      state.confirmed = Math.max(state.confirmed, (body.offset ?? 1) - 1);
      if (updates.length === state.confirmed) await once(arrivals, "update");
      return { result: updates.slice(state.confirmed, state.confirmed + 100) };
    }
    if (method !== "sendMessage") return { error_code: 404, description: "Not Found" };
    if (state.floods > 0) {
      Object.assign(state, { floods: state.floods - 1, floodedAt: Date.now() });
      return {
        error_code: 429,
        description: "Too Many Requests: retry after 1",
        parameters: { retry_after: 1 },
      };
    }
    if (!body.text.trim() || body.text.length > 4096)
      return { error_code: 400, description: "Bad Request: message is too long" };
    // As Telegram does, it keeps refusing a bot that does not wait.
    if (Date.now() - state.floodedAt < 990)
      return { error_code: 403, description: "Forbidden: it did not wait" };
    return { result: { message_id: sent.push(body), date: 1, chat: { id: body.chat_id }, text: body.text } };
  }

  const server = http.createServer(async (request, response) => {
    const [, token, method] = /^\/bot([^/]*)\/(\w+)$/.exec(request.url);
    const body = JSON.parse((await readAll(request)) || "{}");
    const reply =
      token === TOKEN ? await answer(method, body) : { error_code: 401, description: "Unauthorized" };
    response.writeHead(reply.error_code ?? 200, { "content-type": "application/json" });
    response.end(JSON.stringify({ ok: !reply.error_code, ...reply }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());

  return {
    sent,
    state,
    env: { BB_TELEGRAM_TOKEN: TOKEN, BB_TELEGRAM_API_ROOT: `http://127.0.0.1:${server.address().port}` },
    /** A negative `chat` is a group. */
    write(from: number, chat: number, text: string, more = {}) {
      const entities = [...text.matchAll(/@\w+|^\/\w+(?:@\w+)?/g)].map(({ 0: word, index: offset }) => ({
        type: word.startsWith("@") ? "mention" : "bot_command",
        offset,
        length: word.length,
      }));
      const message = {
        message_id: updates.length + 1,
        date: Math.floor(Date.now() / 1000),
        from: { id: from, is_bot: false, first_name: `User ${from}` },
        chat: chat < 0 ? { id: chat, type: "supergroup", title: "Team" } : { id: chat, type: "private" },
        text,
        entities,
        ...more,
      };
      updates.push({ update_id: updates.length + 1, message });
      arrivals.emit("update");
    },
    isDrained: () => state.confirmed === updates.length,
  };
}
