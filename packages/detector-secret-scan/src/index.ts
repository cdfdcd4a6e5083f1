import type { Detector } from "@bundlebox/core";
import { findSecrets, MASK } from "@bundlebox/lib-secrets";

/** Tests and documents are full of made-up passwords, and test servers need throwaway keys. */
const ILLUSTRATIVE =
  /(?:^|\/)(?:_*(?:tests?|specs?|fixtures?|testdata|examples?|docs?)_*)\/|[._](?:test|spec)\.|\.(?:md|mdx|rst|txt|example|sample|template)$/i;
const EASILY_MADE_UP = new Set(["password in a URL", "private key", "credential"]);
/** A password that only opens a server on the developer's own machine protects nothing. */
const LOCAL_HOST =
  /^@(?:localhost|127\.0\.0\.1|\[::1\]|(?:[\w-]+\.)*example\.(?:com|org|net)|host(?:name)?)(?![\w.-])/;

export default {
  severity: "critical",
  precision: "probe",
  messages: { stored: "Credential in the repository: {{kind}}" },
  fixHint:
    "Read the value from the environment instead. Whoever owns it must also revoke it, since git keeps history.",
  fixedByDeleting: true,

  check({ path, text }, { report }) {
    const secrets = findSecrets(text, path).filter(({ isSure, rule, end }) => {
      if (!isSure || (EASILY_MADE_UP.has(rule) && ILLUSTRATIVE.test(path))) return false;
      return !LOCAL_HOST.test(text.slice(end, end + 100));
    });
    let line = 1;
    let counted = 0;
    for (const { rule, start } of secrets) {
      for (; counted < start; counted++) if (text[counted] === "\n") line++;
      const before = text.slice(Math.max(text.lastIndexOf("\n", start - 1) + 1, start - 80), start);
      // What precedes it may be the tail of another secret, so only a plain name is shown.
      const name = /([A-Za-z_][\w.-]{0,40})["']?\s*[:=]\s*["']?(?:\w+:\/\/[^:]*:)?$/.exec(before)?.[1];
      const evidence = `${name ? `${name}: ` : ""}${MASK} (${rule})`;
      report({ messageId: "stored", data: { kind: rule }, line, evidence });
    }
  },
} satisfies Detector;
