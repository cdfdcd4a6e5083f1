import { UserError } from "@bundlebox/core";
import type { Channel } from "@bundlebox/lib-turn";

declare module "@bundlebox/core" {
  interface Config {
    mcp: { port: number };
  }
}

export default {
  isSetUp: ({ env }) => Boolean(env.BB_MCP_TOKEN),

  async serve(conversations, host) {
    const token = host.env.BB_MCP_TOKEN ?? "";
    if (!/^[!-~]{16,}$/.test(token))
      throw new UserError(
        token === ""
          ? "BB_MCP_TOKEN is not set."
          : "BB_MCP_TOKEN must be 16 or more ASCII characters, with no spaces.",
        'Whoever has it is an operator. Make one with "openssl rand -hex 32".',
      );
    await (await import("./http.ts")).serve(conversations, host, token);
  },
} satisfies Channel;
