import type { Command } from "@bundlebox/core";
import { hashOf } from "@bundlebox/lib-verdict";
import { POLICY_INPUT, readPolicyFile } from "./policy-input.ts";

const command: Command<typeof POLICY_INPUT, { id: string; version: string; hash: string }> = {
  effect: "read",
  input: POLICY_INPUT,

  async run({ file }, host) {
    const policy = await readPolicyFile(host, file);
    return { ...policy.policy, hash: hashOf(policy) };
  },

  render: ({ hash }) => hash,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bound policy hash": typeof command;
  }
}
