import { findProviderTokens } from "./providers.ts";
import { ENV_FILE_RULE, RULES } from "./rules.ts";

export interface Secret {
  rule: string;
  start: number;
  end: number;
  isSure: boolean;
}

const PLACEHOLDER =
  /^(?:[$%<{*]|\[masked|(?:my|your|the|some)?[-_]?(?:pass(?:word|wd)?|pwd?|secret|token|key|user(?:name)?|admin|root|test|foo|bar|postgres|guest|true|false|none|null)$)|example|placeholder|change-?me|your[-_]|dummy|redacted|xxxx|\.\.\./i;

const ENV_FILE = /(?:^|\/)(?:\.env(?:\.[^/]+)?|[^/]+\.env)$/i;
const TEMPLATE = /\.(?:example|sample|template|dist|defaults)(?:\.env)?$/i;
const KEY_FILE =
  /(?:^|\/)(?:id_(?:rsa|dsa|ecdsa|ed25519)|\.netrc|\.pgpass|\.pypirc|credentials\.json|(?:client_secret|serviceAccount)[^/]*\.json|[^/]+\.(?:pem|key|p12|pfx|jks|keystore))$/i;

function isEnvFile(path: string): boolean {
  return ENV_FILE.test(path) && !TEMPLATE.test(path);
}

/** A file that exists to hold credentials. None of it is ever quoted. */
export function isSecretFile(path: string): boolean {
  return isEnvFile(path) || KEY_FILE.test(path);
}

/** The credentials in a text, in order and without overlaps. */
export function findSecrets(text: string, path = "", { sureOnly = false } = {}): Secret[] {
  const rules = isEnvFile(path) ? [...RULES, ENV_FILE_RULE] : RULES;
  const found: Secret[] = [];
  for (const { name, pattern, isSure, holds } of rules) {
    if ((sureOnly && !isSure) || holds?.every((piece) => !text.includes(piece))) continue;
    for (const match of text.matchAll(pattern)) {
      const [start = 0, end = 0] = match.indices?.[1] ?? [];
      if (!PLACEHOLDER.test(match[1] ?? "") || name === "private key")
        found.push({ rule: name, start, end, isSure });
    }
  }
  for (const token of findProviderTokens(text, path)) {
    if (!PLACEHOLDER.test(text.slice(token.start, token.end))) found.push({ ...token, isSure: true });
  }
  return withoutOverlaps(found);
}

/** Overlapping finds become one, which is named by the first sure rule among them. */
function withoutOverlaps(found: Secret[]): Secret[] {
  const merged: Secret[] = [];
  for (const secret of found.toSorted((a, b) => a.start - b.start || Number(b.isSure) - Number(a.isSure))) {
    const last = merged.at(-1);
    if (!last || secret.start >= last.end) merged.push(secret);
    else {
      last.end = Math.max(last.end, secret.end);
      if (secret.isSure && !last.isSure) Object.assign(last, { rule: secret.rule, isSure: true });
    }
  }
  return merged;
}

/** The numbers of the lines that hold any part of a credential. */
export function secretLines(text: string, path?: string): Set<number> {
  const lines = new Set<number>();
  let [line, counted] = [1, 0];
  for (const { start, end } of findSecrets(text, path)) {
    for (; counted < end; counted++) {
      if (counted >= start) lines.add(line);
      if (text[counted] === "\n") line++;
    }
  }
  return lines;
}
