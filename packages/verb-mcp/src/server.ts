import fs from "node:fs";
import path from "node:path";
import { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { type Host, isUserError, suggest } from "@bundlebox/core";
import { ownPlugins, runProcess } from "@bundlebox/lib-process";
import { number, stripControls } from "@bundlebox/lib-text";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";
import pLimit from "p-limit";
import type { CallRequest, CallResult } from "./call.ts";
import { type Call, offeredTools } from "./tools.ts";

const MOST_CHARACTERS = 24_000;
const MOST_CALLS_AT_ONCE = 4;
const TIMEOUT_SECONDS = 600;

/** Serves until the client closes its end, and leaves no call running. */
export async function serve(host: Host, input: AsyncIterable<Uint8Array>): Promise<void> {
  const tools = await offeredTools(host);
  const version = host.plugins.find(({ name }) => name === "@bundlebox/verb-mcp")?.version ?? "0.0.0";
  const server = new Server({ name: "bundlebox", version }, { capabilities: { tools: {} } });
  const limit = pLimit(MOST_CALLS_AT_ONCE);
  const running = new Set<Promise<unknown>>();

  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: tools.map(({ definition }) => definition),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    const tool = tools.find(({ definition }) => definition.name === params.name);
    const names = tools.map(({ definition }) => definition.name);
    if (!tool)
      throw new McpError(
        ErrorCode.InvalidParams,
        `There is no tool "${params.name}". ${suggest(params.name, names)}`,
      );
    const work = limit(async () =>
      runCall(host, tool.callFor(params.arguments ?? {}), await projectOf(host, server), signal),
    ).catch((error: unknown): CallResult => ({
      text: isUserError(error) ? `${error.message} ${error.fix}` : String(error),
      isError: true,
    }));
    running.add(work);
    const { text, isError } = await work.finally(() => running.delete(work));
    return { content: [{ type: "text", text: bounded(stripControls(text)) }], isError };
  });

  const stdin = Readable.from(input, { objectMode: false });
  await server.connect(new StdioServerTransport(stdin));
  await finished(stdin).catch(() => {});
  // Closing aborts the signal of every call.
  await server.close();
  await Promise.all(running);
}

/** An editor may start its servers anywhere, and name the project only as a root. */
async function projectOf(host: Host, server: Server): Promise<string> {
  if (fs.existsSync(path.join(host.root, ".git")) || !server.getClientCapabilities()?.roots) return host.cwd;
  const uri = (await server.listRoots()).roots[0]?.uri;
  return uri ? fileURLToPath(uri) : host.cwd;
}

async function runCall(host: Host, call: Call, cwd: string, signal: AbortSignal): Promise<CallResult> {
  const plugins = ownPlugins(host);
  const request: CallRequest = { ...call, distribution: host.distribution, plugins, bin: host.bin };
  let last = "";
  const { ended, exitCode } = await runProcess({
    argv: [process.execPath, fileURLToPath(new URL("call.js", import.meta.url))],
    cwd,
    env: host.env,
    input: JSON.stringify(request),
    timeoutSeconds: TIMEOUT_SECONDS,
    signal,
    onLine(line, stream) {
      if (stream === "stdout") last = line;
    },
  });
  if (exitCode === 0 && last.startsWith("{")) return JSON.parse(last) as CallResult;
  return {
    text: `"${host.bin} ${call.command}" gave no answer (${ended}, code ${exitCode}).`,
    isError: true,
  };
}

function bounded(text: string): string {
  if (text.length <= MOST_CHARACTERS) return text;
  const kept = text.slice(0, MOST_CHARACTERS).replace(/\n.{0,500}$/, "");
  return `${kept}\n[Cut: ${number(text.length - kept.length)} more characters. Ask for less.]`;
}
