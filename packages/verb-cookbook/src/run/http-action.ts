import { isCredentialName, requestOf, type ScenarioStep } from "@bundlebox/lib-scenarios";
import { CookieJar } from "tough-cookie";
import type { Action, Run, Session } from "./context.ts";
import type { Request } from "./exchange.ts";
import type { Masker } from "./masking.ts";
import { fill, fillText, MissingValue, type Scope } from "./template.ts";
import { isObject, parseJson, toJson, toText } from "./values.ts";

const SHOWN_LENGTH = 1500;
const DEFAULT_HEADERS = { accept: "application/json, */*", "user-agent": "bundlebox" };
const TELLING_HEADERS = ["content-type", "location", "set-cookie", "retry-after", "www-authenticate"];

export function httpAction(step: ScenarioStep, run: Run, session: Session): Action {
  const { scope, jars } = session;
  const { masker } = run;
  const { method = "GET", target = "/" } = requestOf(step.do ?? "") ?? {};
  const url = urlOf(target, scope);
  const headers = headersOf(step, run, session);
  const data = fill(step.body, scope);
  const body = step.body === undefined || step.body === null ? undefined : encodeBody(data, headers);
  const request: Request = { method, url, headers: { ...DEFAULT_HEADERS, ...headers }, body };
  const jar = jars.get(step.as ?? "") ?? new CookieJar();
  jars.set(step.as ?? "", jar);
  const cookie = jar.getCookieStringSync(url.href);
  const shownHeaders = masker.byName({ ...(cookie && { cookie }), ...headers });
  const shownBody = masker.byName(typeof data === "string" ? (parseJson(data) ?? data) : data);
  masker.byName(Object.fromEntries(url.searchParams));

  return {
    async perform() {
      const { status, status_in = [] } = step.expect ?? {};
      const response = await run.client.send(request, jar, [status ?? 0, ...status_in]);
      masker.byName({ cookie: response.cookies });
      return { ...response, json: parseJson(response.text) };
    },
    request: () =>
      message(
        `${method} ${url.pathname}${url.search}`,
        shownHeaders,
        body === undefined ? "" : toText(shownBody),
        masker,
      ),
    describe({ status, headers: received = {}, json, text }) {
      const telling = Object.entries(received).filter(([name]) => TELLING_HEADERS.includes(name));
      const shown = json === undefined ? text : toJson(masker.byName(json));
      return message(String(status), masker.byName(Object.fromEntries(telling)), shown, masker);
    },
  };
}

/** A value inside the path is escaped. One that opens it is itself a path or an address, such as a saved Location. */
function urlOf(target: string, scope: Scope): URL {
  const filled = fillText(target, scope, (value, offset) => {
    if (offset > 0 && /^\.\.?$/.test(value) && target[offset - 1] === "/")
      throw new Error(`the value "${value}" cannot stand in a path`);
    return offset === 0 ? value : encodeURIComponent(value);
  });
  const address = filled.startsWith("/") ? scope.base + filled : filled;
  if (!URL.canParse(address)) throw new Error(`"${filled}" is neither a path nor an address`);
  const url = new URL(address);
  if (url.origin !== new URL(scope.base).origin)
    throw new Error(`${url.protocol}//${url.host} is another host, where nothing is sent`);
  return url;
}

/** An actor has the persona's headers, but never its credentials. Null removes a header. */
function headersOf(
  step: ScenarioStep,
  { corpus: { persona } }: Run,
  { scope, lost }: Session,
): Record<string, string> {
  const inherited = Object.entries(persona.headers).filter(
    ([name]) => step.as === undefined || !isCredentialName(name),
  );
  const layers = [
    ...inherited,
    ...Object.entries(persona.actors[step.as ?? ""]?.headers ?? {}),
    ...Object.entries(step.headers ?? {}),
  ];
  const headers: Record<string, string> = {};
  for (const [name, value] of new Map(layers.map(([written, given]) => [written.toLowerCase(), given]))) {
    try {
      if (value !== null) headers[name] = fillText(String(value), scope);
    } catch (error) {
      // A token is saved by signing in, and that request must go without it.
      const variable = error instanceof MissingValue ? error.variable?.split(".")[0] : undefined;
      if (variable === undefined || lost.has(variable)) throw error;
    }
  }
  return headers;
}

/** Also sets the content type, unless the step has. */
function encodeBody(data: unknown, headers: Record<string, string>): string {
  const isPlain = typeof data === "string" && parseJson(data) === undefined;
  headers["content-type"] ??= isPlain ? "text/plain; charset=utf-8" : "application/json";
  if (!isObject(data) || !headers["content-type"].includes("x-www-form-urlencoded")) return toText(data);
  const fields = Object.entries(data).flatMap(([name, value]) =>
    [value].flat().map((item): [string, string] => [name, toText(item)]),
  );
  return new URLSearchParams(fields).toString();
}

function message(firstLine: string, headers: unknown, body: string, masker: Masker): string {
  const lines = Object.entries(headers as object).map(([name, value]) => `${name}: ${String(value)}`);
  return `${masker.show([firstLine, ...lines].join("\n"), SHOWN_LENGTH)}\n\n${masker.show(body, SHOWN_LENGTH)}`.trimEnd();
}
