import { type Command, UserError } from "@bundlebox/core";

const command: Command<{}, object> = {
  effect: "read",

  async run(_input, host) {
    if (!host.stdin) {
      throw new UserError(
        "This is a server for an agent to start.",
        `Run "${host.bin} wire" to add it to yours.`,
      );
    }
    await (await import("./server.ts")).serve(host, host.stdin());
    return {};
  },
  // Standard output belongs to the protocol.
  render: () => "",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    mcp: typeof command;
  }
}
