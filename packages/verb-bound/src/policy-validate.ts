import { type Command, isUserError } from "@bundlebox/core";
import { gateIdsOf, refuseUnanswerable } from "@bundlebox/lib-bound";
import { commandLine } from "@bundlebox/lib-process";
import { hashOf } from "@bundlebox/lib-verdict";
import { POLICY_INPUT, readPolicyFile } from "./policy-input.ts";

const ANY_GATE = (["build", "test", "lint", "typecheck"] as const).map((role) => ({
  role,
  command: "",
  cwd: ".",
}));

interface Validation {
  valid: true;
  /** As it was given, or null for the default. */
  file: string | null;
  policy: { id: string; version: string; hash: string };
  /** What the format allows, and a lane or `bound verify` would refuse. */
  warnings: string[];
}

const command: Command<typeof POLICY_INPUT, Validation> = {
  effect: "read",
  input: POLICY_INPUT,

  async run({ file }, host) {
    const policy = await readPolicyFile(host, file);
    const warnings: string[] = [];
    try {
      refuseUnanswerable(host, policy, gateIdsOf(ANY_GATE));
    } catch (error) {
      if (!isUserError(error)) throw error;
      warnings.push(`${error.message} ${error.fix}`);
    }
    return { valid: true, file: file ?? null, policy: { ...policy.policy, hash: hashOf(policy) }, warnings };
  },

  render: ({ policy, warnings }, view) =>
    [
      `${policy.id} ${policy.version} is valid.`,
      ...warnings.map((text) => `${view.warn("warning:")} ${text}`),
    ].join("\n"),
  // Standard input cannot be read again.
  next: ({ file }) =>
    file === "-"
      ? undefined
      : commandLine(["bound", "policy", "explain", ...(file ? [file.replace(/^-/, "./-")] : [])]),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bound policy validate": typeof command;
  }
}
