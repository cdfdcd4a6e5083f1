// The only file that holds the token. grammY's errors carry the request's address, so none of them leaves here.
import { setTimeout as sleep } from "node:timers/promises";
import { type Host, messageOf, UserError } from "@bundlebox/core";
import type { Message, UserFromGetMe } from "grammy/types";
// The build on the platform's own fetch: the other one's does not survive bundling.
import { Api, GrammyError, HttpError } from "grammy/web";
import type { Settings } from "./settings.ts";
import { splitMessage } from "./split.ts";

const POLL_SECONDS = 30;
const LONGEST_PAUSE_SECONDS = 30;
const TRIES_TO_SEND = 4;
const FIXES: Record<number, string> = {
  401: "Check BB_TELEGRAM_TOKEN.",
  404: "Check BB_TELEGRAM_TOKEN and telegram.api_root.",
  409: "Another program is taking this bot's messages. Stop it, or delete the bot's webhook.",
};

export interface Place {
  chat: number;
  /** A topic of a forum. */
  thread?: number;
}

export interface Bot {
  me: UserFromGetMe;
  /** Throws once the host is interrupted. */
  messages(): AsyncIterable<Message>;
  send(place: Place, text: string, replyTo?: number): Promise<void>;
  showTyping(place: Place): void;
}

export async function connect(host: Host, { token, api_root: apiRoot }: Settings): Promise<Bot> {
  const api = new Api(token, { apiRoot, timeoutSeconds: 2 * POLL_SECONDS });
  const signal = host.signal as Parameters<Api["getMe"]>[0];
  const sending = new Map<number, Promise<unknown>>();

  /** Waits out a 429 for as long as Telegram asks. A fault of the network or the server is tried again. */
  async function persist<Result>(call: () => Promise<Result>, tries: number): Promise<Result> {
    for (let failures = 0; ;) {
      try {
        return await call();
      } catch (fault) {
        host.signal.throwIfAborted();
        const { error_code: code = 500, parameters = {} } = fault instanceof GrammyError ? fault : {};
        const text = describe(fault).replaceAll(token, "[masked]");
        if (code !== 429 && (code < 500 || ++failures >= tries))
          throw new UserError(
            text,
            FIXES[code] ?? (code < 500 ? "" : "Check the network and telegram.api_root."),
          );
        const seconds = parameters.retry_after ?? Math.min(2 ** (failures - 1), LONGEST_PAUSE_SECONDS);
        host.notify({ type: "warning", text: `${text} Trying again in ${seconds} s.` });
        await sleep(seconds * 1000, undefined, { signal: host.signal });
      }
    }
  }

  return {
    me: await persist(() => api.getMe(signal), 1),

    async *messages() {
      for (let offset: number | undefined; ;) {
        const query = { offset, timeout: POLL_SECONDS, allowed_updates: ["message"] as const };
        for (const { update_id: id, message } of await persist(
          () => api.getUpdates(query, signal),
          Infinity,
        )) {
          offset = id + 1;
          if (message) yield message;
        }
      }
    },

    send({ chat, thread }, text, replyTo) {
      // With no parse_mode, text stays text. A preview would have Telegram fetch any address that a model writes.
      const options = {
        message_thread_id: thread,
        link_preview_options: { is_disabled: true },
        ...(replyTo && { reply_parameters: { message_id: replyTo, allow_sending_without_reply: true } }),
      };
      const sent = Promise.resolve(sending.get(chat)).then(async () => {
        for (const piece of splitMessage(text))
          await persist(() => api.sendMessage(chat, piece, options, signal), TRIES_TO_SEND);
        return undefined;
      });
      sending.set(
        chat,
        sent.catch(() => {}),
      );
      return sent;
    },

    showTyping({ chat, thread }) {
      api.sendChatAction(chat, "typing", { message_thread_id: thread }, signal).catch(() => {});
    },
  };
}

function describe(fault: unknown): string {
  if (fault instanceof GrammyError)
    return `Telegram refused ${fault.method} (${fault.error_code}: ${fault.description}).`;
  if (!(fault instanceof HttpError)) return messageOf(fault);
  const { cause, name } = fault.error as Error & { cause?: NodeJS.ErrnoException };
  return `Telegram gave no answer (${cause?.code ?? name}).`;
}
