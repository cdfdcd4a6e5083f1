// Finds the routes, JSON examples and shell commands in a text, and cuts it into sentences around them.
import { parseJsonFile } from "@bundlebox/lib-form";
import { METHODS } from "@bundlebox/lib-scenarios";
import { parse as parseShell } from "shell-quote";

const METHOD = `(?:${METHODS.join("|")})`;
const PATH = String.raw`(?:https?:\/\/[\w.:-]+|\{\{\w+\}\})?(\/(?:[\w.~%@$*:=/-]|\{[\w-]+\}|<[\w:-]+>|\[[\w-]+\])*)(\?[\w.~%&=,:{}<>[\]-]+)?`;
const ROUTE = new RegExp(
  String.raw`(?<![\w/])(${METHOD}(?: ?[/|,] ?${METHOD})*)(?: ?\]|[\x60:：]*)\s+\x60?${PATH}`,
  "g",
);
const LABELLED_METHOD = new RegExp(String.raw`(?:method|方法|方式)\s*[:：|]\s*\x60?(${METHOD})\b`, "i");
const LABELLED_PATH = new RegExp(String.raw`(?:url|path|endpoint|地址|路径)\s*[:：|]\s*\x60?${PATH}`, "i");
const RUNNER = /^(?:npm|npx|pnpm|yarn|node|deno|bun|python3?|uv|make|go|cargo|docker|\.\/[\w./-]+) ./;
const PREPARATION =
  /^(?:#|(?:cd|export|source|cp|mv|rm|mkdir|echo|cat|curl|wget|git|sudo|brew|apt(?:-get)?)\b|\S+ (?:install|i|ci|add)\b)/;
const LONGEST_EXAMPLE = 20_000;

export interface Span {
  start: number;
  end: number;
}

export interface RouteMention extends Span {
  method: string;
  path: string;
  /** Its query's parameters that have a value and not a placeholder. */
  query: string;
}

export interface Example extends Span {
  /** Undefined when it only looks like JSON. */
  value: unknown;
}

export function routesIn(text: string): RouteMention[] {
  return [...text.matchAll(ROUTE)].flatMap(
    ({ 0: whole, 1: methods = "", 2: path = "/", 3: query = "", index }) =>
      methods.split(/\W+/).map((method) => ({
        method,
        path: normalPath(path),
        query: query
          .slice(1)
          .replace(/[.:,]+$/, "")
          .split("&")
          .filter((pair) => /^[\w.-]+=[\w%~-][\w.~%,:-]*$/.test(pair))
          .join("&"),
        start: index,
        end: index + whole.replace(/[.:,]+$/, "").length,
      })),
  );
}

/** The halves of a route that is given as "Method: GET" and "URL: /notes". */
export function labelledIn(text: string): { method?: string; path?: string } {
  const [method, path] = [LABELLED_METHOD.exec(text)?.[1], LABELLED_PATH.exec(text)?.[1]];
  return { ...(method && { method: method.toUpperCase() }), ...(path && { path: normalPath(path) }) };
}

/** `:id`, `<int:id>`, `[id]` and an example's `42` all become `{id}`. */
function normalPath(path: string): string {
  return path
    .replace(/[.:]+$/, "")
    .replaceAll(/(?<=\/):(\w+)|<(?:\w+:)?([\w-]+)>|\[([\w-]+)\]/g, "{$1$2$3}")
    .replaceAll(/(?<!\/api)\/(?:\d+|[\da-f]{8}-[\da-f-]{27})(?=\/|$)/g, "/{id}");
}

export function examplesIn(written: string): Example[] {
  // Word processors curl the quotes. One character replaces one, so the positions hold.
  const text = written.includes('"') ? written : written.replaceAll(/[“”]/g, '"');
  const examples: Example[] = [];
  const opening = /(?:\[\s*)?\{\s*(?:"|\/\/|'?\w+'?\s*:)/g;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const rest = text.slice(found.index, found.index + LONGEST_EXAMPLE);
    let [depth, length] = [0, rest.length];
    for (const { 0: token, index } of rest.matchAll(/"(?:\\.|[^"\\\n])*"|[[\]{}]/g)) {
      depth += "[{".includes(token) ? 1 : "]}".includes(token) ? -1 : 0;
      if (depth > 0) continue;
      length = index + 1;
      break;
    }
    const json = parseJsonFile(rest.slice(0, length));
    examples.push({
      start: found.index,
      end: found.index + length,
      value: "error" in json ? undefined : json.value,
    });
    opening.lastIndex = found.index + length;
  }
  return examples;
}

/** The same text with these spans blotted out, so that nothing in them reads as a word, a status or a full stop. */
export function blot(text: string, spans: Span[]): string {
  const characters = text.split("");
  for (const { start, end } of spans) characters.fill("X", start, end);
  return characters.join("");
}

export function sentencesIn(text: string): { text: string; start: number }[] {
  const routes = routesIn(text);
  const code = [...text.matchAll(/`[^`]+`|\b(?:e\.g|i\.e)\./g)].map(({ 0: span, index }) => ({
    start: index,
    end: index + span.length,
  }));
  const routeStarts = new Set(routes.map(({ start }) => start - Number(text[start - 1] === "`")));
  const opensWithRoute = (offset: number): boolean => routeStarts.has(offset);
  // A line end is a space, unless routes are listed one to a line.
  const plain = blot(text, [...routes, ...examplesIn(text), ...code]).replaceAll("\n", (end, at: number) =>
    opensWithRoute(at + 1) && opensWithRoute(text.lastIndexOf("\n", at - 1) + 1) ? end : " ",
  );
  return Array.from(
    new Intl.Segmenter("en", { granularity: "sentence" }).segment(plain),
    ({ segment, index }) => ({
      text: text.slice(index, index + segment.length),
      start: index,
    }),
  );
}

/** A curl command, rewritten as a document would state its request. */
export function fromCurl(line: string): string | undefined {
  if (!/^(?:\$ )?curl\s/.test(line)) return undefined;
  let words: string[];
  try {
    words = parseShell(line.replaceAll("\\\n", " "), (name) => `{{${name}}}`).flatMap((word) =>
      typeof word === "string" ? word : "pattern" in word ? word.pattern : [],
    );
  } catch {
    return undefined;
  }
  const after = (flag: RegExp): string[] => words.filter((_, at) => flag.test(words[at - 1] ?? ""));
  const address = words
    .map((word) => /^(?:https?:\/\/[^/]+|(?:localhost|127\.0\.0\.1)[:\d]*|\{\{\w+\}\})(\/.*)?$/.exec(word))
    .find(Boolean);
  if (!address || /\|\s*(?:sudo )?\w*sh\b/.test(line)) return undefined;
  const [body] = after(/^(?:-d|--json|--data(?:-raw|-binary)?)$/);
  const method = after(/^(?:-\w*X|--request)$/)[0] ?? /\s-X(\w+)/.exec(line)?.[1] ?? (body ? "POST" : "GET");
  const path = (address[1] ?? "/").replaceAll(/\{(\{\w+\})\}/g, "$1");
  return [`${method.toUpperCase()} ${path}`, ...after(/^(?:-H|--header)$/), body && `request ${body}`]
    .filter(Boolean)
    .join(" ");
}

/** The command on a line of a shell block, unless it only prepares the machine. */
export function commandIn(line: string, isShell: boolean): string | undefined {
  const command = line
    .trim()
    .replace(/^\$ /, "")
    .replace(/\s+#.*/, "")
    .replaceAll(/\s*\\\n\s*/g, " ");
  const isCommand = isShell || line.trim().startsWith("$ ") || RUNNER.test(command);
  return isCommand && /^[\w.][\w./-]* /.test(`${command} `) && !PREPARATION.test(command)
    ? command
    : undefined;
}
