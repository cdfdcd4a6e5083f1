import { type Host, UserError } from "@bundlebox/core";
import { readTextAt } from "@bundlebox/lib-git";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { type Policy, readPolicy } from "@bundlebox/lib-verdict";
import { parseYamlFile } from "@bundlebox/lib-yaml";

export const POLICY_FILE = "bound-policy.yaml";

export function parsePolicy(text: string, file: string): Policy {
  return readPolicy(parseData(text, file), file);
}

export async function policyAt(host: Host, commit: string): Promise<Policy | null> {
  const text = await readTextAt(host, commit, POLICY_FILE);
  return text === undefined ? null : parsePolicy(text, POLICY_FILE);
}

/** What the collectors that some check names will run. One with no command of its own stands as its type. */
export function policyCommands(policy: Policy | null): { name: string; argv: string[]; cwd: string }[] {
  if (!policy) return [];
  const checks = [...policy.acceptance_checks, ...policy.quality_checks, ...policy.risk_checks];
  return Object.entries(policy.collectors)
    .filter(([name]) => checks.some(({ collector }) => collector === name))
    .map(([name, { type, command, cwd }]) => ({ name, argv: command ?? [type], cwd }));
}

/** Reads YAML, and so JSON. A repeated key is an error. */
export function parseData(text: string, file: string): unknown {
  // People leave the quotes off a version.
  const read = parseYamlFile(text, { asText: [["schema_version"], ["policy", "version"]] });
  if ("value" in read) return read.value;
  throw new UserError(`${file}:${read.line} ${maskSecrets(read.error)}.`, "Correct it, and run this again.");
}
