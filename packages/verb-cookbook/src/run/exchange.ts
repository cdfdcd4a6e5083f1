// One request and its answer, bounded in time and size. Not `fetch`, which refuses some ports and rewrites headers.
import http from "node:http";
import https from "node:https";
import { pipeline, type Transform } from "node:stream";
import zlib from "node:zlib";
import { messageOf } from "@bundlebox/core";
import { decodeText, number } from "@bundlebox/lib-text";

export const MOST_BODY_BYTES = 8 * 1024 * 1024;

export interface Request {
  method: string;
  url: URL;
  /** Names are in lower case. */
  headers: Record<string, string>;
  body?: string;
}

export interface Response {
  status: number;
  headers: Record<string, string>;
  cookies: string[];
  text: string;
  ms: number;
}

/** There is no answer to judge. `unreachable` and `silent` may be the whole server's state; `broken` is this request's. */
export class NoAnswer extends Error {
  readonly kind: "unreachable" | "silent" | "broken" | "refused";

  constructor(kind: NoAnswer["kind"], message: string) {
    super(message);
    this.kind = kind;
  }
}

export async function exchange(
  request: Request,
  timeoutMs: number,
  interrupt: AbortSignal,
): Promise<Response> {
  const { method, url, body } = request;
  const headers = {
    ...request.headers,
    ...(body !== undefined && { "content-length": String(Buffer.byteLength(body)) }),
  };
  const isSecure = url.protocol === "https:";
  const started = performance.now();
  let [isConnected, isLate] = [false, false];
  let incoming: http.IncomingMessage | undefined;
  // A connection of its own: one that the server has just closed for idleness would look like a crash.
  const outgoing = (isSecure ? https : http).request(url, { method, headers, agent: false });
  const stop = (): void => void outgoing.destroy(new Error("stopped"));
  const timer = setTimeout(() => ((isLate = true), stop()), timeoutMs);
  interrupt.addEventListener("abort", stop);
  try {
    incoming = await new Promise<http.IncomingMessage>((resolve, reject) => {
      outgoing.on("socket", (socket) =>
        socket.once(isSecure ? "secureConnect" : "connect", () => (isConnected = true)),
      );
      outgoing
        .on("response", resolve)
        .on("error", reject)
        .on("close", () => reject(new Error("socket hang up")))
        .end(body);
    });
    const text = await readBody(incoming);
    if (isLate) throw new Error("late");
    const received = Object.entries(incoming.headers).map(([name, value]) => [
      name,
      [value].flat().join(", "),
    ]);
    return {
      status: incoming.statusCode ?? 0,
      headers: Object.fromEntries(received) as Record<string, string>,
      cookies: incoming.headers["set-cookie"] ?? [],
      text,
      ms: performance.now() - started,
    };
  } catch (error) {
    interrupt.throwIfAborted();
    if (error instanceof NoAnswer) throw error;
    const limit = `${number(timeoutMs)} ms (timeout_ms)`;
    if (!isConnected)
      throw new NoAnswer(
        "unreachable",
        `${url.origin} cannot be reached: ${isLate ? `no connection in ${limit}` : causeOf(error)}`,
      );
    if (!isLate) throw new NoAnswer("broken", `the answer broke off: ${causeOf(error)}`);
    throw incoming
      ? new NoAnswer("broken", `the body did not end in ${limit}`)
      : new NoAnswer("silent", `no answer in ${limit}`);
  } finally {
    clearTimeout(timer);
    interrupt.removeEventListener("abort", stop);
    outgoing.destroy();
  }
}

async function readBody(incoming: http.IncomingMessage): Promise<string> {
  const unpacker = unpackerFor(incoming.headers["content-encoding"] ?? "");
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (unpacker
    ? pipeline(incoming, unpacker, () => {})
    : incoming) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MOST_BODY_BYTES)
      throw new NoAnswer("broken", `the body is over ${MOST_BODY_BYTES / 1024 ** 2} MiB`);
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}

/** Lenient about a stream's missing end, as browsers are. */
function unpackerFor(encoding: string): Transform | undefined {
  const { BROTLI_OPERATION_FLUSH, Z_SYNC_FLUSH } = zlib.constants;
  if (/gzip|deflate/.test(encoding)) return zlib.createUnzip({ finishFlush: Z_SYNC_FLUSH });
  return encoding === "br" ? zlib.createBrotliDecompress({ finishFlush: BROTLI_OPERATION_FLUSH }) : undefined;
}

function causeOf(error: unknown): string {
  const { code = "" } = error as { code?: string };
  if (code === "ECONNREFUSED") return "the connection was refused. Is the server running?";
  if (/SELF_SIGNED|UNABLE_TO_(?:VERIFY|GET)/.test(code))
    return `${messageOf(error)}. Name its authority's certificate in NODE_EXTRA_CA_CERTS.`;
  if (code === "EPROTO" || code.startsWith("ERR_SSL")) return "it does not speak HTTPS";
  return code.startsWith("HPE_") ? "it is not valid HTTP" : messageOf(error) || code;
}
