// Where load goes, and exactly what is sent. Everything is checked here, before any connection.
import { unescape } from "node:querystring";
import { UserError } from "@bundlebox/core";
import { httpUrl, isLoopback } from "@bundlebox/lib-net";
import { maskSecrets } from "@bundlebox/lib-secrets";
import type { Request } from "./profile.ts";

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t\x20-\x7E\x80-\xFF]*$/;
/** The generator frames the request itself. */
const FRAMING = ["content-length", "transfer-encoding", "connection", "keep-alive", "upgrade", "expect"];

export interface Target {
  url: URL;
  method: string;
  /** With names in lower case. */
  headers: Record<string, string>;
  body: Buffer | undefined;
}

export function targetOf(base: string, request: Request, allowRemote: boolean): Target {
  const origin = httpUrl(base);
  if (!origin)
    throw new UserError(
      `"${maskSecrets(base)}" is not an HTTP address.`,
      "Give one such as http://localhost:3000.",
    );
  if (!isLoopback(origin) && !allowRemote)
    throw new UserError(
      `${origin.host} is not a loopback address, and load can take a server down.`,
      "If it is yours to load, add --allow-remote.",
    );
  if (httpUrl(request.path))
    throw new UserError(
      "The request's path is a whole address.",
      "Give its start as --base, and the rest as the path.",
    );
  // Joined as text after a slash, so that no path can name another host.
  const url = request.path
    ? new URL(`${origin.origin}${origin.pathname.replace(/\/?$/, "/")}${request.path.replace(/^\//, "")}`)
    : new URL(`${origin.origin}${origin.pathname}${origin.search}`);

  const method = request.method.toUpperCase();
  if (!/^[A-Z]+$/.test(method) || method === "CONNECT")
    throw new UserError(`"${request.method}" is not a method to send.`, "Give one such as GET or POST.");
  const text = typeof request.body === "string" ? request.body : JSON.stringify(request.body);
  const login = Buffer.from(unescape(`${origin.username}:${origin.password}`)).toString("base64");
  const headers: Target["headers"] = {
    "user-agent": "bundlebox-simulate",
    ...(origin.username && { authorization: `Basic ${login}` }),
    ...(text && /^\s*[[{]/.test(text) && { "content-type": "application/json" }),
  };
  for (const [name, value] of Object.entries(request.headers)) {
    if (!TOKEN.test(name) || !HEADER_VALUE.test(value))
      throw new UserError(
        `The header ${JSON.stringify(name)} holds a character that HTTP does not allow.`,
        "Keep it to one line of Latin text.",
      );
    if (!FRAMING.includes(name.toLowerCase())) headers[name.toLowerCase()] = value;
  }
  return { url, method, headers, body: text ? Buffer.from(text) : undefined };
}

export function headersFrom(flags: string[] = []): Record<string, string> {
  const pairs = flags.map((flag) => {
    const [, name, value] = /^([^:]+):(.*)$/s.exec(flag) ?? [];
    if (name && value !== undefined) return [name.trim(), value.trim()];
    throw new UserError("A --header has no name before a colon.", 'Write it as "Name: value".');
  });
  return Object.fromEntries(pairs);
}

export function wireBytes({ url, method, headers, body }: Target): Buffer {
  const isSized = body || ["POST", "PUT", "PATCH"].includes(method);
  const all = { host: url.host, ...headers, ...(isSized && { "content-length": body?.length ?? 0 }) };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  const head = `${method} ${url.pathname}${url.search} HTTP/1.1\r\n${lines.join("")}\r\n`;
  return Buffer.concat([Buffer.from(head, "latin1"), body ?? Buffer.of()]);
}
