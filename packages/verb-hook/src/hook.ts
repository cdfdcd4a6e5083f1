// `bb` sends an agent's own calls straight to lib-hook. This is the same for a person, or another distribution.
import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import { type Command, suggest, UserError } from "@bundlebox/core";
import { answerHook, type HookAnswer, MAX_PAYLOAD_BYTES } from "@bundlebox/lib-hook";

const input = {
  words: {
    type: "list",
    positional: true,
    required: true,
    summary: "The agent, then the event if its payloads do not name it",
  },
} as const;

const command: Command<typeof input, HookAnswer> = {
  effect: "read",
  input,

  async run({ words: [agent = "", event] }, host) {
    const agents = host.list("adapters").flatMap(({ name, events }) => (events ? name : []));
    if (!agents.includes(agent))
      throw new UserError(`No adapter reads the hooks of "${agent}".`, suggest(agent, agents));
    const payload = host.stdin ? await buffer(host.stdin()) : new Uint8Array();
    return answerHook({
      distribution: host.distribution ?? "",
      agent,
      event,
      scope: undefined,
      payload: payload.length > MAX_PAYLOAD_BYTES ? undefined : payload,
      cwd: host.cwd,
      env: host.env,
      require: createRequire(import.meta.url),
    });
  },
  render: ({ stdout, stderr }) => stdout || stderr,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    hook: typeof command;
  }
}
