// One chat, or one topic of a forum: what starts a turn in it, and when.
import { type Host, messageOf } from "@bundlebox/core";
import type { Conversations } from "@bundlebox/lib-turn";
import type { Bot, Place } from "./bot.ts";
import type { Said } from "./read.ts";

/** Telegram shows "typing" for five seconds at most. */
const TYPING_MS = 4000;
const MOST_OVERHEARD = 30;
/** Someone who never pauses still gets a turn. */
const LARGEST_BATCH = 10;
/** An older message came while no gateway was running, and what it asks may no longer be wanted. */
const STALE_MS = 5 * 60_000;

export interface Heard extends Said {
  id: number;
  time: number;
  sender: number;
  from: string;
  isOperator: boolean;
}

export interface Room {
  hear(heard: Heard): void;
  close(): Promise<void>;
}

export function openRoom(
  place: Place & { isGroup: boolean },
  { bot, conversations, host }: { bot: Bot; conversations: Conversations; host: Host },
): Room {
  const { debounce_ms: debounceMs, follow_up_seconds: followUpSeconds } = host.config.telegram;
  const { isGroup } = place;
  const chat = [place.chat, place.thread].filter(Boolean).join("/");
  // By sender, so that nobody's words take on another's rights.
  const batches = new Map<number, { texts: string[]; last: Heard; timer: NodeJS.Timeout }>();
  const calledAt = new Map<number, number>();
  const turns = new Map<AbortController, Promise<unknown>>();
  let overheard: string[] = [];
  let hasToldOfStale = false;

  const send = (text: string, to: Heard): Promise<void> => bot.send(place, text, isGroup ? to.id : undefined);
  const tell = (text: string, to: Heard): void =>
    void send(text, to).catch((fault: unknown) => host.notify({ type: "warning", text: messageOf(fault) }));

  function start(text: string, heard: Heard): void {
    const { from, isOperator } = heard;
    const turn = new AbortController();
    // In a group the agent may stay silent, so it promises nothing.
    const typing = isGroup ? undefined : setInterval(bot.showTyping, TYPING_MS, place);
    if (typing && heard.kind === "prose") bot.showTyping(place);
    const ended = conversations.receive(
      { channel: "telegram", chat, text, from, isOperator, isGroup },
      { send: (reply) => send(reply, heard), signal: turn.signal },
    );
    turns.set(
      turn,
      ended.finally(() => {
        clearInterval(typing);
        turns.delete(turn);
      }),
    );
  }

  function flush(sender: number): void {
    const batch = batches.get(sender);
    if (!batch) return;
    clearTimeout(batch.timer);
    batches.delete(sender);
    const earlier = overheard.length > 0 ? ["Earlier in the group, not said to you:", ...overheard, ""] : [];
    overheard = [];
    start([...earlier, ...batch.texts].join("\n"), batch.last);
  }

  function gather(heard: Heard): void {
    const { texts = [], timer } = batches.get(heard.sender) ?? {};
    clearTimeout(timer);
    batches.set(heard.sender, { texts, last: heard, timer: setTimeout(flush, debounceMs, heard.sender) });
    if (texts.push(heard.text) >= LARGEST_BATCH) flush(heard.sender);
  }

  function stop(): void {
    for (const { timer } of batches.values()) clearTimeout(timer);
    batches.clear();
    for (const turn of turns.keys()) turn.abort();
  }

  function answer(heard: Heard): void {
    if (Date.now() - heard.time > STALE_MS) {
      if (!hasToldOfStale)
        tell("I was away when you wrote, and did nothing. Send it again if it still stands.", heard);
      hasToldOfStale = true;
      return;
    }
    hasToldOfStale = false;
    if (heard.kind === "stop") {
      if (heard.isOperator) stop();
      tell(heard.isOperator ? "Stopped." : "Only an operator may stop a turn.", heard);
    } else if (heard.kind === "command") {
      flush(heard.sender);
      start(heard.text, heard);
    } else if (heard.text === "") tell("I can read only text.", heard);
    else {
      if (heard.isOperator) calledAt.set(heard.sender, Date.now());
      gather(heard);
    }
  }

  return {
    hear(heard) {
      const { isAddressed, sender, from, text } = heard;
      const isFollowUp =
        batches.has(sender) || Date.now() - (calledAt.get(sender) ?? 0) < followUpSeconds * 1000;
      if (isAddressed) answer(heard);
      else if (text === "") return;
      else if (isFollowUp) gather(heard);
      else overheard = [...overheard, `${from}: ${JSON.stringify(text)}`].slice(-MOST_OVERHEARD);
    },
    async close() {
      stop();
      await Promise.all(turns.values());
    },
  };
}
