import { fromText, type Host, messageOf, suggest, type ToolEntry, UserError } from "@bundlebox/core";
import { jsonSchemaOf } from "@bundlebox/core/internal";
import type { Tool } from "@modelcontextprotocol/sdk/types.js";

export interface Call {
  command: string;
  input: Record<string, unknown>;
  stdin?: string;
}

export interface OfferedTool {
  definition: Tool;
  callFor(given: Record<string, unknown>): Call;
}

/** A tool is offered if its command is installed and only reads. */
export async function offeredTools(host: Host): Promise<OfferedTool[]> {
  const installed = host.list("commands").map(({ name }) => name);
  const listed = host.list("tools").filter(({ command }) => installed.includes(command));
  const tools = listed.map((entry) =>
    toolOf(host, entry).catch((error: unknown) => {
      host.notify({ type: "warning", text: `The tool ${entry.name} is left out: ${messageOf(error)}` });
      return [];
    }),
  );
  return (await Promise.all(tools)).flat();
}

async function toolOf(host: Host, entry: ToolEntry & { name: string }): Promise<OfferedTool> {
  const { name, summary, command, bare, arguments: named = {} } = entry;
  for (const each of [command, bare ?? command]) {
    const { effect } = await host.load("commands", each);
    if (effect !== "read") throw new Error(`"${each}" would ${effect}, and a tool may only read.`);
  }
  const fields = (await host.load("commands", command)).input ?? {};
  const offered = Object.entries(named).flatMap(([key, { input, piped, ...overrides }]) => {
    if (input === undefined) return [];
    if (!fields[input]) throw new Error(`"${command}" has no input "${input}".`);
    return [{ key, input, piped, field: { ...fields[input], ...overrides } }];
  });
  const required = offered.filter(({ field }) => field.required).map(({ key }) => key);
  const inputSchema = jsonSchemaOf(Object.fromEntries(offered.map(({ key, field }) => [key, field])));

  return {
    definition: {
      name,
      description: summary,
      inputSchema,
      annotations: { readOnlyHint: true },
    },
    callFor(given) {
      const unknown = Object.keys(given).find((key) => !Object.hasOwn(named, key));
      if (unknown)
        throw new UserError(
          `${name} has no argument "${unknown}".`,
          suggest(unknown, Object.keys(inputSchema.properties)),
        );
      const present = offered.filter(({ key }) => (given[key] ?? "") !== "");
      const missing = required.find((key) => !present.some((each) => each.key === key));
      if (missing) throw new UserError(`${name} needs "${missing}".`, "Call it again with that.");
      if (bare && present.length === 0) return { command: bare, input: {} };
      const call: Call = { command, input: {} };
      for (const { key, input, piped, field } of present) {
        const value = given[key];
        if (piped) call.stdin = String(value);
        // Models often send a number, or a list of one, as text.
        call.input[input] = piped ? "-" : typeof value === "string" ? fromText(field, value) : value;
      }
      return call;
    },
  };
}
