// Providers' token formats come from secretlint's recommended rules. Running all of them over a whole tree is slow,
// so they see only the lines that hold something shaped like a token, and load only when there is one.
import { createRequire } from "node:module";

export interface ProviderToken {
  rule: string;
  start: number;
  end: number;
}

/** The part of secretlint's rule API that these rules use. */
interface Rule {
  meta: { id: string };
  create(
    context: { createTranslator(): () => void; report(found: { range: [number, number] }): void },
    options: object,
  ): { file(source: { content: string; filePath: string }): void };
}

type Scanner = (line: string, path: string) => ProviderToken[];

/** Keys that span lines and passwords in URLs have rules of ours, which mask just the secret part. */
const COVERED = /-(?:gcp|privatekey|basicauth|database-connection-string|filter-comments)$/;
const SHORTEST_TOKEN = 24;
const IS_TOKEN_CHARACTER = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[\w+/=-]/.test(String.fromCharCode(code))),
);
const WORD = /[A-Z]?[a-z]{3,}|[A-Z]{3,}|(?<![A-Za-z\d])[A-Za-z]{1,2}(?![A-Za-z\d])|[_/=+-]/g;
const REST_OF_RUN = /[\w+/=.-]*/y;
const CONTEXT_LENGTH = 200;

let scanner: Scanner | undefined;

export function findProviderTokens(text: string, path: string): ProviderToken[] {
  const tokens: ProviderToken[] = [];
  for (const { run, index } of longRuns(text)) {
    if (!looksRandom(run)) continue;
    const from = Math.max(0, index - CONTEXT_LENGTH);
    const before = text.slice(from, index);
    const offset = from + before.lastIndexOf("\n") + 1;
    const [after = ""] = text
      .slice(index + run.length, index + run.length + CONTEXT_LENGTH)
      .split(/[\r\n]/, 1);
    const line = text.slice(offset, index + run.length) + after;
    scanner ??= loadScanner();
    for (const { rule, start, end } of scanner(line, path)) {
      // Some rules end their range inside the token.
      REST_OF_RUN.lastIndex = offset + end;
      tokens.push({
        rule,
        start: offset + start,
        end: offset + end + (REST_OF_RUN.exec(text)?.[0].length ?? 0),
      });
    }
  }
  return tokens;
}

/** Probes where a token would have to end and works backwards, so most characters are never looked at. */
function longRuns(text: string): { run: string; index: number }[] {
  const isInToken = (at: number): boolean => {
    const code = text.charCodeAt(at);
    return code < 128 && IS_TOKEN_CHARACTER[code] === 1;
  };
  const runs: { run: string; index: number }[] = [];
  for (let start = 0; start + SHORTEST_TOKEN <= text.length;) {
    let at = start + SHORTEST_TOKEN - 1;
    while (at >= start && isInToken(at)) at--;
    if (at < start) {
      for (at = start + SHORTEST_TOKEN; at < text.length && isInToken(at);) at++;
      runs.push({ run: text.slice(start, at), index: start });
    }
    start = at + 1;
  }
  return runs;
}

/** Long names and paths are common in code, and are made of words. A short token may be too, but for its prefix. */
function looksRandom(run: string): boolean {
  const start = run.slice(0, 64);
  const hasPrefix = /(?<![\w-])[a-z]{2,8}[_-](?=[\w-]{20})[\w-]*[A-Z]/.test(start);
  return hasPrefix || start.replaceAll(WORD, "").length * 5 > start.length;
}

function loadScanner(): Scanner {
  const { rules } = createRequire(import.meta.url)("@secretlint/secretlint-rule-preset-recommend") as {
    rules: Rule[];
  };
  let found: ProviderToken[] = [];
  const handlers = rules
    .filter(({ meta }) => !COVERED.test(meta.id))
    .map(({ meta, create }) => {
      const rule = `${meta.id.replace(/.*-rule-/, "")} token`;
      return create(
        {
          createTranslator: () => () => {},
          report: ({ range: [start, end] }) => found.push({ rule, start, end }),
        },
        {},
      );
    });
  return (content, filePath) => {
    found = [];
    for (const handler of handlers) handler.file({ content, filePath });
    return found;
  };
}
