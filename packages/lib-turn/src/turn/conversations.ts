import { type Host, UserError } from "@bundlebox/core";
import { number } from "@bundlebox/lib-text";
import type { Conversations, Message, Outlet, TurnResult } from "../contract/turn.ts";
import { masked, openTape } from "../tape/open.ts";
import { isComma } from "./comma.ts";
import { lockTape } from "./lock.ts";
import { runTurn, type TurnOptions } from "./run.ts";
import { describeFault } from "./tools.ts";

const LONGEST_MESSAGE = 1_000_000;

interface Queue {
  last: Promise<unknown>;
  running?: { message: Message; waiting: Message[] };
}

/** Runs one turn at a time on each tape, across processes too. */
export function openConversations(host: Host, options: TurnOptions = {}): Conversations {
  const queues = new Map<string, Queue>();
  // Plugins answer in their own time, and messages must keep their order.
  let arrivals: Promise<unknown> = Promise.resolve();

  async function take(name: string, queue: Queue, message: Message, outlet: Outlet): Promise<TurnResult> {
    const signal = outlet.signal ? AbortSignal.any([host.signal, outlet.signal]) : host.signal;
    const tape = await openTape(host, name);
    const release = await lockTape(host, name, signal);
    const waiting: Message[] = [];
    if (!isComma(message.text)) queue.running = { message, waiting };
    try {
      return await runTurn(
        { host, tape, workspace: options.workspace ?? host.root, message, outlet, signal },
        waiting,
        options,
      );
    } finally {
      queue.running = undefined;
      await release();
    }
  }

  async function admit(
    message: Message,
    outlet: Outlet,
  ): Promise<{ tape: string; turn: Promise<TurnResult> }> {
    if (message.text.length > LONGEST_MESSAGE)
      throw new UserError(
        `The message is over ${number(LONGEST_MESSAGE)} characters.`,
        "Put it in a file, and name that.",
      );
    const tape =
      options.tape ??
      (await host.hooks.first("resolveSession", message)) ??
      `${message.channel}:${message.chat}`;
    const running = queues.get(tape)?.running;
    const choice =
      message.text.trim() === "" ? "drop" : running ? await choose(host, message, running.message) : "queue";
    if (choice === "drop") return { tape, turn: Promise.resolve({ tape, ended: "dropped", text: "" }) };

    const queue = queues.get(tape) ?? { last: Promise.resolve() };
    queues.set(tape, queue);
    const steered = choice === "steer" ? running?.waiting : undefined;
    steered?.push(message);
    // A message that the running turn ended too soon to take gets a turn of its own.
    const turn = queue.last.then<TurnResult>(() =>
      steered && !steered.includes(message)
        ? { tape, ended: "steered", text: "" }
        : take(tape, queue, message, outlet),
    );
    const last: Promise<unknown> = turn
      .catch(() => {})
      .then(() => queue.last === last && queues.delete(tape));
    queue.last = last;
    return { tape, turn };
  }

  return {
    async receive(message, outlet = { send() {} }) {
      const admitted = arrivals.then(() => admit(message, outlet));
      arrivals = admitted.catch(() => {});
      let tape = "";
      try {
        const admission = await admitted;
        tape = admission.tape;
        return await admission.turn;
      } catch (fault) {
        if (host.signal.aborted || outlet.signal?.aborted) return { tape, ended: "interrupted", text: "" };
        const text = masked(host, describeFault(fault));
        await Promise.resolve()
          .then(() => outlet.send(text))
          .catch(() => host.notify({ type: "warning", text }));
        return { tape, ended: "failed", text };
      }
    },
  };
}

/** Whatever a plugin says, nobody steers a turn that has more rights than they do. */
async function choose(host: Host, message: Message, running: Message): Promise<"queue" | "steer" | "drop"> {
  const choice = (await host.hooks.first("admitMessage", { message, running })) ?? "steer";
  const maySteer = !isComma(message.text) && message.isOperator === running.isOperator;
  return choice === "steer" && !maySteer ? "queue" : choice;
}
