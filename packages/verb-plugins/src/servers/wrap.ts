// Help and dispatch read only manifests, so a server's tools are written down once, as an ordinary plugin.
import fs from "node:fs";
import path from "node:path";
import { type CommandEntry, type Field, type Host, type Plugin, UserError } from "@bundlebox/core";
import { clip, stripControls } from "@bundlebox/lib-text";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { RequestOptions } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { Tool } from "@modelcontextprotocol/sdk/types.js";
import { pluginIn } from "../install.ts";
import { pluginsFolder } from "../npm.ts";
import { writeFiles, readTemplate } from "../templates.ts";
import { withServer } from "./client.ts";
import { isWrapper, WRAPPER_MARK } from "./settings.ts";

const MOST_TOOLS = 500;
/** The flags of every command. A tool's argument of such a name gets `-arg` after it. */
const TAKEN = ["cwd", "json", "quiet", "debug", "help", "h", "version", "write", "apply"];
const PLAIN_TYPES = ["string", "integer", "number", "boolean"];

interface Schema {
  type?: string;
  description?: string;
  title?: string;
  enum?: unknown[];
  items?: Schema;
  anyOf?: Schema[];
}

export async function wrapServer(host: Host, server: { name: string; command: string }): Promise<Plugin> {
  const name = `mcp-${server.name}`;
  const folder = path.join(pluginsFolder(host), name);
  const rival = host
    .list("commands")
    .find((each) => each.plugin !== name && each.name.split(" ")[0] === server.name);
  if (rival || (fs.existsSync(folder) && !isWrapper(folder)))
    throw new UserError(
      `The name "${server.name}" is taken by ${rival?.plugin ?? folder}.`,
      "Give the server another.",
    );

  const tools = await withServer(host, server, listTools);

  const files = filesOfWrapper(name, server.name, tools);
  fs.rmSync(folder, { recursive: true, force: true });
  writeFiles(files, folder);
  return pluginIn(folder);
}

async function listTools(client: Client, options: RequestOptions): Promise<Tool[]> {
  const listed: Tool[] = [];
  let cursor: string | undefined;
  do {
    const page = await client.listTools({ cursor }, options);
    if (listed.push(...page.tools) > MOST_TOOLS) throw new Error(`it has over ${MOST_TOOLS} tools.`);
    cursor = page.tools.length > 0 ? page.nextCursor : undefined;
  } while (cursor);
  if (listed.length === 0) throw new Error("it has no tools.");
  return listed;
}

function filesOfWrapper(name: string, server: string, tools: Tool[]): Record<string, string> {
  const commands: Record<string, CommandEntry> = {};
  const files: Record<string, string> = {
    [WRAPPER_MARK]: "",
    "command.js": readTemplate("server/command.js"),
  };
  for (const [at, tool] of tools.entries()) {
    const entry = `./tool-${at}.js`;
    const word = unused(wordsOf(tool.name).join("-") || "tool", (each) => `${server} ${each}` in commands);
    const summary = sentenceOf(tool.description ?? tool.title ?? tool.name);
    commands[`${server} ${word}`] = { summary, group: "Servers", entry, requires: ["plugins call"] };
    const definition = JSON.stringify({ server, tool: tool.name, ...inputOf(tool) });
    files[entry] = `import { commandOf } from "./command.js";\n\nexport default commandOf(${definition});\n`;
  }
  files["package.json"] = JSON.stringify(
    { name, version: "1.0.0", type: "module", bundlebox: { api: 1, commands } },
    null,
    2,
  );
  return files;
}

/** `keys` maps each flag back to the tool's own name for it. */
function inputOf({ inputSchema: { properties = {}, required = [] } }: Tool): object {
  const input: Record<string, Field> = {};
  const keys: Record<string, { key: string; isJson: boolean }> = {};
  for (const [key, given] of Object.entries(properties) as [string, Schema][]) {
    const camel = wordsOf(key)
      .map((word, at) => (at === 0 ? word : word.charAt(0).toUpperCase() + word.slice(1)))
      .join("");
    const flag = unused(
      TAKEN.includes(camel) || !camel ? `${camel || "an"}Arg` : camel,
      (each) => each in input,
    );
    // Python's servers write an optional value as "this or null".
    const kinds = given.anyOf?.filter(({ type }) => type !== "null") ?? [given];
    const schema = kinds.length === 1 ? kinds[0] : undefined;
    const isList = schema?.type === "array" && schema.items?.type === "string";
    const isJson = !isList && !PLAIN_TYPES.includes(String(schema?.type));
    const summary = sentenceOf(given.description ?? given.title ?? key);
    input[flag] = {
      type: isList ? "list" : isJson ? "string" : (schema?.type as Field["type"]),
      summary: isJson ? `${summary} (JSON)` : summary,
      required: required.includes(key),
      choices:
        schema?.type === "string" ? schema.enum?.map((each) => stripControls(String(each))) : undefined,
    };
    keys[flag] = { key, isJson };
  }
  return { input, keys };
}

function wordsOf(name: string): string[] {
  return (
    name
      .replaceAll(/(?<=[a-z\d])(?=[A-Z])/g, " ")
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

function unused(name: string, isTaken: (name: string) => boolean): string {
  let candidate = name;
  for (let number = 2; isTaken(candidate); number++) candidate = `${name}${number}`;
  return candidate;
}

function sentenceOf(text: string): string {
  return clip(
    stripControls(text)
      .trim()
      .split(/\.\s|\.$|\n/, 1)[0] ?? "",
    100,
  );
}
