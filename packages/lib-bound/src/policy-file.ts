import { type Host, messageOf, UserError } from "@bundlebox/core";
import { readTextAt } from "@bundlebox/lib-git";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { type Policy, readPolicy } from "@bundlebox/lib-verdict";
import { isScalar, LineCounter, parseDocument } from "yaml";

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
  const refuse = (where: string, problem: string): UserError =>
    new UserError(
      `${where} is not YAML or JSON: ${maskSecrets(problem)}.`,
      "Correct it, and run this again.",
    );
  const lineCounter = new LineCounter();
  const options = { lineCounter, prettyErrors: false, merge: true, logLevel: "error" } as const;
  const document = parseDocument(text.replaceAll(/\r\n?/g, "\n"), options);
  const [error] = document.errors;
  if (error) throw refuse(`${file}:${lineCounter.linePos(error.pos[0]).line}`, error.message);

  // People leave the quotes off a version, and 1.10 is not 1.1.
  for (const key of [["schema_version"], ["policy", "version"]]) {
    const node = document.getIn(key, true);
    if (isScalar(node) && typeof node.value === "number") node.value = node.source;
  }
  try {
    return document.toJS();
  } catch (cause) {
    throw refuse(file, `${messageOf(cause)}. Put quotes around a pattern that starts with "*"`);
  }
}
