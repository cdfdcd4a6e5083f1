import { setMaxListeners } from "node:events";
import { type Host, type PlannedCommand, UserError } from "@bundlebox/core";
import { count } from "@bundlebox/lib-text";
import { type Conversations, openConversations } from "@bundlebox/lib-turn";
import { AGENT_INPUT, requireConsent } from "@bundlebox/lib-turn/internal";

const input = {
  channels: {
    type: "list",
    positional: true,
    summary: "The channels to serve; by default, those that are set up",
  },
  ...AGENT_INPUT,
} as const;

interface Serving {
  channels: string[];
  agent?: string;
  model?: string;
}

const command: PlannedCommand<typeof input, Serving, { channels: string[]; messages: number }> = {
  effect: "spend",
  atOnce: true,
  input,

  async plan({ channels: named = [], ...options }, host) {
    requireConsent(host);
    return { ...options, channels: named.length > 0 ? [...new Set(named)] : await thoseSetUp(host) };
  },
  renderPlan: () => "",

  async apply({ channels: names, ...options }, caller) {
    const channels = await Promise.all(names.map((name) => caller.load("channels", name)));
    const failure = new AbortController();
    const host = { ...caller, signal: AbortSignal.any([caller.signal, failure.signal]) };
    setMaxListeners(0, host.signal);
    const inner = openConversations(host, options);
    const running = new Set<Promise<unknown>>();
    let messages = 0;
    const conversations: Conversations = {
      async receive(message, outlet) {
        messages++;
        const turn = inner.receive(message, outlet);
        running.add(turn);
        const result = await turn.finally(() => running.delete(turn));
        host.notify({ type: "info", text: `${result.tape || message.channel}: ${result.ended}` });
        return result;
      },
    };

    // A gateway that went on with a channel missing would look healthy.
    await Promise.all(
      channels.map((channel) =>
        Promise.resolve()
          .then(() => channel.serve(conversations, host))
          .catch((fault: unknown) => host.signal.aborted || failure.abort(fault)),
      ),
    );
    await Promise.all(running);
    failure.signal.throwIfAborted();
    return { channels: names, messages };
  },

  render: ({ channels, messages }) => `Took ${count(messages, "message")} over ${channels.join(", ")}.`,
  next: () => "tape list",
};

async function thoseSetUp(host: Host): Promise<string[]> {
  const installed = host.list("channels").map(({ name }) => name);
  const channels = await Promise.all(installed.map((name) => host.load("channels", name)));
  const ready = installed.filter((_, index) => channels[index]?.isSetUp?.(host));
  if (ready.length > 0) return ready;
  const servers = installed.filter((_, index) => channels[index]?.isSetUp);
  throw new UserError(
    "No channel is set up.",
    servers.length > 0
      ? `Name one to see what it needs: ${servers.map((name) => `"${host.bin} gateway ${name}"`).join(", ")}.`
      : "Install a plugin that provides one.",
  );
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    gateway: typeof command;
  }
}
