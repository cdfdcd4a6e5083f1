import type { Host } from "@bundlebox/core";
import type { Channel } from "@bundlebox/lib-turn";
import type { Message, User } from "grammy/types";
import { nameOf, readMessage } from "./read.ts";
import { openRoom, type Room } from "./room.ts";
import { readSettings } from "./settings.ts";

/** Anyone can write to a bot, and must not be able to fill its log. */
const MOST_REFUSALS_SHOWN = 100;

export default {
  isSetUp: ({ env }) => Boolean(env.BB_TELEGRAM_TOKEN),

  async serve(conversations, host) {
    const settings = readSettings(host);
    const bot = await (await import("./bot.ts")).connect(host, settings);
    const warn = (text: string): void => host.notify({ type: "warning", text });
    if (settings.operators.length + settings.allow_users.length === 0)
      warn(
        "telegram.operators and telegram.allow_users are empty, so nobody is admitted. Write to the bot to see your id.",
      );
    if (settings.allow_chats.length > 0 && !bot.me.can_read_all_group_messages)
      warn(
        "The bot's privacy mode is on, so it misses most of a group that it is not an admin of. @BotFather turns that off.",
      );
    host.notify({ type: "info", text: `Telegram: listening as @${bot.me.username}.` });

    const rooms = new Map<string, Room>();
    const refusals = new Set<string>();
    try {
      for await (const message of bot.messages()) {
        const { from: user, chat } = message;
        // An anonymous admin or a channel writes under an account that many share.
        if (!user || user.is_bot || message.sender_chat) continue;
        const refusal = refusalOf(host, message, user);
        if (refusal) {
          if (refusals.size < MOST_REFUSALS_SHOWN && !refusals.has(refusal)) {
            refusals.add(refusal);
            host.notify({ type: "info", text: `Telegram: ignoring ${refusal}.` });
          }
          continue;
        }
        const thread = message.is_topic_message ? message.message_thread_id : undefined;
        const key = `${chat.id}/${thread}`;
        const room =
          rooms.get(key) ??
          openRoom({ chat: chat.id, thread, isGroup: chat.type !== "private" }, { bot, conversations, host });
        rooms.set(key, room);
        room.hear({
          ...readMessage(message, bot.me),
          id: message.message_id,
          time: message.date * 1000,
          sender: user.id,
          from: nameOf(user),
          isOperator: settings.operators.includes(String(user.id)),
        });
      }
    } catch (fault) {
      if (!host.signal.aborted) throw fault;
    } finally {
      await Promise.all([...rooms.values()].map((room) => room.close()));
    }
  },
} satisfies Channel;

function refusalOf({ config: { telegram } }: Host, { chat }: Message, user: User): string | undefined {
  if (chat.type !== "private" && !telegram.allow_chats.includes(String(chat.id)))
    return `the group ${JSON.stringify(chat.title)} (${chat.id}), which is not in telegram.allow_chats`;
  return [...telegram.operators, ...telegram.allow_users].includes(String(user.id))
    ? undefined
    : `${nameOf(user)}, who is in neither telegram.operators nor telegram.allow_users`;
}
