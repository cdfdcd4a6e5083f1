import fs from "node:fs";
import path from "node:path";
import { type Host, isUserError } from "@bundlebox/core";
import { parsePolicy, POLICY_FILE } from "@bundlebox/lib-bound";
import { readInput } from "@bundlebox/lib-input";
import { decodeText } from "@bundlebox/lib-text";
import type { Policy } from "@bundlebox/lib-verdict";
import { refusal } from "./errors.ts";

const MAX_BYTES = 1024 * 1024;

export const POLICY_INPUT = {
  file: {
    type: "string",
    positional: true,
    summary: `The policy, or - for standard input; by default, ${POLICY_FILE}`,
  },
} as const;

export async function readPolicyFile(host: Host, file: string | undefined): Promise<Policy> {
  const text = decodeText(await readInput(host, file ?? path.join(host.root, POLICY_FILE), MAX_BYTES));
  try {
    return parsePolicy(text, file ?? POLICY_FILE);
  } catch (error) {
    throw isUserError(error) ? refusal(error.message, error.fix) : error;
  }
}

export async function policyHere(host: Host): Promise<Policy | null> {
  return fs.existsSync(path.join(host.root, POLICY_FILE)) ? readPolicyFile(host, undefined) : null;
}
