import { randomUUID } from "node:crypto";
import { type Host, messageOf, UserError } from "@bundlebox/core";
import { baseEnvironment, lastLines } from "@bundlebox/lib-lane";
import { endTree, shellArgv, TAG_VARIABLE } from "@bundlebox/lib-process";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const TIMEOUTS_MS = { start: 60_000, call: 600_000 };
const KEPT_OF_COMPLAINTS = 2000;

/** Starts a server for one piece of work, and leaves nothing of it running. */
export async function withServer<Result>(
  host: Host,
  { name, command: line }: { name: string; command: string },
  work: (client: Client, options: { signal: AbortSignal; timeout: number }) => Promise<Result>,
): Promise<Result> {
  const { signal } = host;
  const tag = `${host.env[TAG_VARIABLE] ?? ""}${randomUUID()}/`;
  const env = { ...baseEnvironment(host), [TAG_VARIABLE]: tag };
  const [command = "", ...args] = shellArgv(line, env, { merged: false });
  const transport = new StdioClientTransport({ command, args, env, cwd: host.root, stderr: "pipe" });
  let complaints = "";
  transport.stderr?.on(
    "data",
    (chunk: Buffer) => (complaints = (complaints + chunk).slice(-KEPT_OF_COMPLAINTS)),
  );
  const client = new Client({ name: "bundlebox", version: "1" });
  try {
    await client.connect(transport, { signal, timeout: TIMEOUTS_MS.start });
    return await work(client, { signal, timeout: TIMEOUTS_MS.call });
  } catch (cause) {
    const said = maskSecrets(`${messageOf(cause)}\n${lastLines(complaints.trim(), 5)}`).trim();
    throw new UserError(`The server ${name} failed: ${said}`, `Check plugins.servers.${name}.`, { cause });
  } finally {
    await client.close();
    await endTree(tag);
  }
}
