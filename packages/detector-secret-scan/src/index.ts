import { createHash } from "node:crypto";
import type { Detector, SourceFile } from "@bundlebox/core";
import { findSecrets, MASK, type Secret } from "@bundlebox/lib-secrets";

/** Tests and documents are full of made-up passwords, and test servers need throwaway keys. */
const ILLUSTRATIVE = /(?:^|\/)docs?\/|\.(?:md|mdx|rst|txt|pot?|example|sample|template)$/i;
const EASILY_MADE_UP = new Set(["password in a URL", "private key", "credential"]);
/** A password or key that only opens a server on the developer's own machine protects nothing. */
const LOCAL_HOST =
  /^@(?:localhost|127\.0\.0\.1|\[::1\]|(?:[\w-]+\.)*example\.(?:com|org|net)|host(?:name)?)(?![\w.-])/;
const LOCAL_KEY_FILE = /\blocalhost\b[^/]*\.(?:key|pem)$/i;
/** These services hand out keys that are meant to ship in a web page. */
const PUBLIC_KEY = /algolia|docsearch|firebase|posthog|publi(?:c|shable)|codecov|badge|\.svg/i;
const LEAST_RANDOM_LENGTH = 14;

export default {
  severity: "critical",
  precision: "probe",
  messages: { stored: "Credential in the repository: {{kind}}" },
  fixHint:
    "Read the value from the environment instead. Whoever owns it must also revoke it, since git keeps history.",
  fixedByDeleting: true,
  textOnly: true,

  check(file, { report }) {
    const { path, text } = file;
    let line = 1;
    let counted = 0;
    for (const { rule, start, end, isSure } of findSecrets(text, path, {
      sureOnly: isIllustrative(file),
    }).filter((secret) => isReal(secret, file))) {
      for (; counted < start; counted++) if (text[counted] === "\n") line++;
      const before = text.slice(Math.max(text.lastIndexOf("\n", start - 1) + 1, start - 80), start);
      // What precedes it may be the tail of another secret, so only a plain name is shown.
      const name = /([A-Za-z_][\w.-]{0,40})["']?\s*[:=]\s*["']?(?:\w+:\/\/[^:]*:)?$/.exec(before)?.[1];
      const evidence = `${name ? `${name}: ` : ""}${MASK} (${rule})`;
      report({
        messageId: "stored",
        data: { kind: rule === "credential" ? "a value with a secret's name" : rule },
        line,
        evidence,
        // Enough to tell a new secret from the one that it replaced, and too little to give either away.
        key: `${evidence} ${createHash("sha256").update(text.slice(start, end).replaceAll("\r", "")).digest("hex").slice(0, 4)}`,
        // Only a person can say whether such a value was meant to be public.
        ...(!isSure && { severity: "high", precision: "heuristic", reportOnly: true }),
      });
    }
  },
} satisfies Detector;

function isIllustrative({ path, role }: SourceFile): boolean {
  return role === "test" || role === "example" || role === "vendored" || ILLUSTRATIVE.test(path);
}

function isReal({ rule, start, end, isSure }: Secret, file: SourceFile): boolean {
  const { path, text } = file;
  if ((EASILY_MADE_UP.has(rule) && isIllustrative(file)) || LOCAL_HOST.test(text.slice(end, end + 100)))
    return false;
  if (rule === "private key" && LOCAL_KEY_FILE.test(path)) return false;
  if (rule === "password in a URL" && isStandIn(text, start, end, path)) return false;
  if (!isSure && !looksRandom(text.slice(start, end))) return false;
  return (
    (isSure && rule !== "Google API key") || !PUBLIC_KEY.test(text.slice(Math.max(0, start - 200), end + 200))
  );
}

/** The user's own name, a word that says what to put there, or the password of a container that only its peers reach. */
function isStandIn(text: string, start: number, end: number, path: string): boolean {
  const password = text.slice(start, end);
  if (
    text.endsWith(`/${password}:`, start) ||
    /^[a-z_-]*(?:token|secret|pass|key|pwd)[a-z_-]*$/i.test(password)
  )
    return true;
  return (
    /compose[^/]*\.ya?ml$|^\.github\/workflows\//.test(path) &&
    /^@[\w-]+(?![\w.-])/.test(text.slice(end, end + 100))
  );
}

/** An issued key mixes letters and digits all through, where a name, a path or a phrase does not. */
function looksRandom(value: string): boolean {
  const switches = value.match(/\d[a-z]|[a-z]\d/gi)?.length ?? 0;
  return (
    value.length >= LEAST_RANDOM_LENGTH &&
    !/\$\{|\{\{|%\(|:\/\//.test(value) &&
    switches >= 3 &&
    new Set(value).size >= 10
  );
}
