import { findProviderTokens } from "./providers.ts";
import { ENV_FILE_RULE, RULES, type SecretRule } from "./rules.ts";

export const MASK = "[masked]";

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

/** A file that exists to hold credentials. None of it is ever quoted. */
export function isSecretFile(path: string): boolean {
  return (ENV_FILE.test(path) && !TEMPLATE.test(path)) || KEY_FILE.test(path);
}

/** The credentials in a text, in order and without overlaps. */
export function findSecrets(text: string, path = "", { sureOnly = false } = {}): Secret[] {
  const rules: readonly SecretRule[] =
    ENV_FILE.test(path) && !TEMPLATE.test(path) ? [...RULES, ENV_FILE_RULE] : RULES;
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

  const merged: Secret[] = [];
  for (const secret of found.toSorted((a, b) => a.start - b.start || Number(b.isSure) - Number(a.isSure))) {
    const last = merged.at(-1);
    if (!last || secret.start >= last.end) merged.push(secret);
    else
      Object.assign(
        last,
        { end: Math.max(last.end, secret.end) },
        secret.isSure && !last.isSure && { rule: secret.rule, isSure: true },
      );
  }
  return merged;
}

/** Replaces each credential, keeping every line where it was. */
export function maskSecrets(text: string, path?: string): string {
  let masked = "";
  let position = 0;
  for (const { start, end } of findSecrets(text, path)) {
    masked += text.slice(position, start) + text.slice(start, end).replaceAll(/[^\r\n]+/g, MASK);
    position = end;
  }
  return masked + text.slice(position);
}

/** Masks every string in some JSON data, and also these known values wherever they stand. */
export function maskData<Data>(data: Data, known: string[] = []): Data {
  // A short value would match ordinary words.
  const values = known.filter(({ length }) => length >= 8);
  const mask = (text: string): string =>
    values.reduce((masked, value) => masked.replaceAll(value, MASK), maskSecrets(text));
  return JSON.parse(
    JSON.stringify(data, (_key, value: unknown) => (typeof value === "string" ? mask(value) : value)),
  ) as Data;
}

/** Masks a unified diff: the whole of a secret file, and any credential elsewhere. */
export function maskDiff(diff: string): string {
  const maskFile = (section: string): string => {
    const bodyStart = section.search(/^@@/m);
    if (bodyStart < 0) return section;
    const header = section.slice(0, bodyStart);
    const paths = [...header.matchAll(/^(?:---|\+\+\+) "?[ab]\/(.+?)"?\t?$/gm)].map(([, path]) => path ?? "");
    if (paths.some(isSecretFile))
      return header + section.slice(bodyStart).replaceAll(/^([-+ ]).+$/gm, `$1${MASK}`);
    // The marks come off first, or they would hide a key that spans lines.
    const lines = section.slice(bodyStart).split("\n");
    const masked = maskSecrets(lines.map((line) => line.slice(1)).join("\n")).split("\n");
    return header + lines.map((line, index) => line.slice(0, 1) + masked[index]).join("\n");
  };
  // git repeats a line from above each hunk in its heading, out of the context that would give it away.
  return diff
    .replaceAll(/^(@@ [-+,\d ]+ @@).+$/gm, "$1")
    .split(/^(?=diff --git )/m)
    .map(maskFile)
    .join("");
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
