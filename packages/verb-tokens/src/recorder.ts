// A loopback stand-in for a model's API. It answers nothing, and keeps only the size of the first request for work.
import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { estimateTokens } from "@bundlebox/kernel";

export interface RequestSize {
  /** Estimates of o200k counts. */
  tokens: number;
  toolTokens: number;
}

export interface Recorder {
  url: string;
  /** Aborted once `size` is set. */
  recorded: AbortSignal;
  size?: RequestSize;
  close(): void;
}

/** Where each vendor's API has what the model reads, apart from tools. */
const TEXT_KEYS = ["system", "messages", "instructions", "input", "systemInstruction", "contents"];

export async function startRecorder(): Promise<Recorder> {
  const done = new AbortController();
  const server = http.createServer(async (request, response) => {
    const body = await json(request).catch(() => undefined);
    // A request with no tools only asks for a title or a route.
    const size = /count_?tokens/i.test(request.url ?? "") ? undefined : sizeOf({ ...(body as object) });
    if (size && !recorder.size) {
      recorder.size = size;
      done.abort();
    } else {
      const error = { type: "invalid_request_error", message: "This is only a probe." };
      response.writeHead(400, { "content-type": "application/json" }).end(JSON.stringify({ error }));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const recorder: Recorder = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    recorded: done.signal,
    close: () => server.close().closeAllConnections(),
  };
  return recorder;
}

function sizeOf(body: Record<string, unknown>): RequestSize | undefined {
  const [tools, texts]: [unknown[], string[]] = [[], []];
  const collect = (value: unknown, key?: string): void => {
    if (key === "tools" && Array.isArray(value)) tools.push(...value);
    else if (typeof value === "string") texts.push(key === "id" || key === "type" ? "" : value);
    else if (typeof value === "object" && value)
      for (const [name, inner] of Object.entries(value)) collect(inner, name);
  };
  for (const key of ["tools", ...TEXT_KEYS]) collect(body[key], key);
  if (tools.length === 0) return undefined;
  const toolTokens = estimateTokens(JSON.stringify(tools));
  return { tokens: toolTokens + estimateTokens(texts.join("\n")), toolTokens };
}
