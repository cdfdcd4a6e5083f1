// All that is particular to one chat service. Another service needs only these three functions rewritten.
import { createHmac, timingSafeEqual } from "node:crypto";

const OLDEST_SECONDS = 300;

/**
 * The signature covers the time too, so that a recorded request soon stops working.
 * @param {import("node:http").IncomingHttpHeaders} headers
 * @param {Buffer} body
 * @param {string} secret
 */
export function isSigned(headers, body, secret) {
  const time = String(headers["x-slack-request-timestamp"]);
  const digest = createHmac("sha256", secret).update(`v0:${time}:`).update(body).digest("hex");
  const [given, expected] = [Buffer.from(String(headers["x-slack-signature"])), Buffer.from(`v0=${digest}`)];
  const isRecent = Math.abs(Date.now() / 1000 - Number(time)) <= OLDEST_SECONDS;
  return isRecent && given.length === expected.length && timingSafeEqual(given, expected);
}

/**
 * @param {Buffer} body
 * @returns {{ challenge?: string, mention?: { id: string, chat: string, user: string, text: string } }}
 */
export function readEvent(body) {
  const { type, challenge, event_id: id, event } = JSON.parse(body.toString());
  if (type === "url_verification") return { challenge: String(challenge) };
  if (event?.type !== "app_mention" || event.bot_id) return {};
  // The comma of "@bot, look" goes with the mention, or the rest would be a command.
  const text = event.text
    .replace(/^<@\w+>[,:]?\s*(?:,\s+)*/, "")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&");
  return { mention: { id, chat: event.channel, user: event.user, text } };
}

/**
 * @param {{ url: string, token: string, signal: AbortSignal }} to
 * @param {string} chat
 * @param {string} reply
 */
export async function postReply({ url, token, signal }, chat, reply) {
  // Unescaped, a model's "<!channel>" would notify everyone.
  const text = reply.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const response = await fetch(url, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json; charset=utf-8" },
    body: JSON.stringify({ channel: chat, text, mrkdwn: false, unfurl_links: false, unfurl_media: false }),
    signal,
  });
  const { ok, error } = /** @type {{ ok: boolean, error?: string }} */ (await response.json());
  if (!ok) throw new Error(`The reply was refused: ${error}`);
}
