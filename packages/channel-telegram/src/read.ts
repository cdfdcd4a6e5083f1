// What one Telegram message means to the bot.
import { clip } from "@bundlebox/lib-text";
import type { Message, MessageEntity, User } from "grammy/types";

const LONGEST_QUOTE = 1000;

export interface Said {
  /** `command` is a comma command, and `stop` ends the chat's turns. */
  kind: "prose" | "command" | "stop";
  text: string;
  /** Said in private, or with a mention of the bot, or in reply to it. */
  isAddressed: boolean;
}

export function nameOf({ username, first_name: name, id }: User): string {
  return `${username ?? name} (${id})`;
}

export function readMessage(message: Message, me: User): Said {
  const { reply_to_message: parent, forward_origin: forwarded, via_bot: viaBot } = message;
  const text = message.text ?? message.caption ?? "";
  const isPrivate = message.chat.type === "private";
  // Someone else's words neither call the bot nor command it.
  if (forwarded || viaBot)
    return { kind: "prose", text: text && `Forwarded: ${JSON.stringify(text)}`, isAddressed: isPrivate };

  const handle = `@${me.username}`.toLowerCase();
  const entities = message.entities ?? message.caption_entities ?? [];
  const wordOf = ({ offset, length }: MessageEntity): string =>
    text.slice(offset, offset + length).toLowerCase();
  const calls = entities.filter((entity) =>
    entity.type === "text_mention"
      ? entity.user.id === me.id
      : entity.type === "mention" && wordOf(entity) === handle,
  );
  const slash = entities.find(({ type, offset }) => type === "bot_command" && offset === 0);
  const verb = slash && wordOf(slash);
  const is = (name: string): boolean => verb === `${name}${handle}` || (isPrivate && verb === name);
  if (is("/stop")) return { kind: "stop", text, isAddressed: true };
  if (is("/start") || is("/help")) return { kind: "command", text: ",help", isAddressed: true };

  // Every message in a topic is a reply to the one that opened it.
  const quoted = parent?.forum_topic_created ? undefined : parent;
  const isAddressed = isPrivate || calls.length > 0 || quoted?.from?.id === me.id;
  // "@bot, look" and ", and also" are prose: a command's comma follows a space and touches its word.
  const opening = calls.find(({ offset }) => offset === 0)?.length ?? 0;
  const command = (opening > 0 ? /^\s+(,[^\s,].*)/s : /^(,[^\s,].*)/s).exec(text.slice(opening))?.[1];
  if (command && isAddressed) return { kind: "command", text: command, isAddressed };

  const quote = message.quote?.text ?? quoted?.text ?? quoted?.caption;
  const about = text && quote ? `\n(In reply to ${JSON.stringify(clip(quote, LONGEST_QUOTE))})` : "";
  return { kind: "prose", text: text.replace(/^[\s,]+/, "") + about, isAddressed };
}
