// The one way that a tool runs, for an agent and for a person alike.
import { randomUUID } from "node:crypto";
import { type Fields, type InputOf, isUserError, messageOf, suggest, UserError } from "@bundlebox/core";
import { checkFields, defaultsOf } from "@bundlebox/core/internal";
import { clip, number } from "@bundlebox/lib-text";
import type { Tape } from "../contract/tape.ts";
import type { Tool, ToolContext, ToolRequest, ToolResult } from "../contract/turn.ts";
import { masked } from "../tape/open.ts";

/** About 4,000 tokens. */
export const SPILL_ABOVE = 16_000;
const PREVIEW = { head: 3000, tail: 1500 };
const LONGEST_SPILL = 1_000_000;

export interface Calling extends ToolContext {
  tools: readonly Tool[];
}

export type Call = ToolRequest & { call?: string; provider?: unknown };

const REPLY: Tool<{ text: { type: "string"; required: true; positional: true; summary: string } }> = {
  name: "reply",
  summary: "Say something to the group. Nothing else that you write is sent.",
  input: { text: { type: "string", required: true, positional: true, summary: "The message" } },
  effect: "read",
  async run({ text }, { host, outlet }) {
    await outlet.send(masked(host, text));
    return "Sent.";
  },
};

/** The channel of a sub-agent's message. Its `chat` is the tape that started it. */
export const SUBAGENT_CHANNEL = "subagent";

/** Types `run` by the tool's own input. */
export function defineTool<const S extends Fields>(definition: Tool<S>): Tool {
  return definition as unknown as Tool;
}

/** Sorted, so that a model's prefix does not depend on the order of plugins. Of two with one name, the later stays. */
export async function toolsFor(context: Omit<ToolContext, "signal">): Promise<Tool[]> {
  const tools = await context.host.hooks.waterfall(
    "turnTools",
    context.message.isGroup ? [REPLY as unknown as Tool] : [],
    context,
  );
  return [...new Map(tools.map((tool) => [tool.name, tool])).values()].toSorted((a, b) =>
    a.name < b.name ? -1 : 1,
  );
}

/** Providers allow no dot in a tool's name. */
export function nameForModels(name: string): string {
  return name.replaceAll(/[^\w-]/g, "_");
}

export function findTool(tools: readonly Tool[], name: string): Tool | undefined {
  return tools.find((tool) => nameForModels(tool.name) === nameForModels(name));
}

/** Tapes the calls, runs them in order, and tapes each result. A tool's failure is a result. */
export async function callTools(
  context: Calling,
  calls: readonly Call[],
  by: "agent" | "person",
): Promise<ToolResult[]> {
  const { tape, outlet, tools, signal } = context;
  const named = calls.map(({ call = `call_${randomUUID().slice(0, 8)}`, tool, ...rest }) => ({
    call,
    tool: findTool(tools, tool)?.name ?? tool,
    ...rest,
  }));
  await tape.append(...named.map((call) => ({ kind: "tool-call" as const, ...call, by })));
  const results: ToolResult[] = [];
  for (const { call, tool, input } of named) {
    outlet.show?.(masked(context.host, { type: "tool-call" as const, tool, input }));
    const whole = signal.aborted
      ? { text: "Not run: the turn was interrupted.", isError: true }
      : await guarded(context, { tool, input }, by);
    const result = {
      isError: whole.isError,
      text: await shortened(tape, call, masked(context.host, whole.text)),
    };
    await tape.append({ kind: "tool-result", call, tool, ...result });
    outlet.show?.({ type: "tool-result", tool, ...result });
    results.push(result);
  }
  return results;
}

async function guarded(context: Calling, asked: ToolRequest, by: "agent" | "person"): Promise<ToolResult> {
  const { hooks } = context.host;
  try {
    const { result, ...request } = await hooks.waterfall("beforeTool", asked, { ...context, by });
    const outcome = result ?? (await run(context, request, by).catch(failure));
    return await hooks.waterfall("afterTool", outcome, { ...context, ...request });
  } catch (fault) {
    return failure(fault);
  }
}

export function describeFault(fault: unknown): string {
  return isUserError(fault) ? `${fault.message} ${fault.fix}`.trim() : messageOf(fault);
}

function failure(fault: unknown): ToolResult {
  return { text: describeFault(fault), isError: true };
}

async function run(
  context: Calling,
  { tool: name, input }: ToolRequest,
  by: "agent" | "person",
): Promise<ToolResult> {
  const offered = context.tools.filter(({ isForPeople }) => by === "person" || !isForPeople);
  const tool = findTool(offered, name);
  if (!tool)
    throw new UserError(
      `There is no tool "${clip(name, 60)}".`,
      suggest(
        name,
        offered.map((each) => each.name),
      ),
    );
  if (tool.effect !== "read" && !context.message.isOperator)
    throw new UserError(`Only an operator may use ${tool.name}.`, "Ask one of them.");
  return { text: await tool.run(checkedInput(tool, input), context), isError: false };
}

function checkedInput({ name, input: fields }: Tool, input: unknown): InputOf<Tool["input"]> {
  const keys = `Its keys are: ${Object.keys(fields).join(", ") || "none"}.`;
  if (typeof input !== "object" || input === null || Array.isArray(input))
    throw new UserError(`The input of ${name} is not a JSON object.`, keys);
  const values = {
    ...defaultsOf(fields),
    ...checkFields(fields, { ...input }, (path) => `${name}'s "${path.join(".")}"`),
  };
  const missing = Object.keys(fields).find((key) => fields[key]?.required && values[key] === undefined);
  if (missing) throw new UserError(`${name} needs "${missing}".`, keys);
  return values as InputOf<Tool["input"]>;
}

/** A result as a view holds it. The whole of a large one is spilled to the tape. */
export async function shortened(tape: Tape, call: string, text: string): Promise<string> {
  if (text.length <= SPILL_ABOVE) return text;
  const tail = text.slice(-PREVIEW.tail).replace(/^[\uDC00-\uDFFF]/, "");
  const id = await tape.append({ kind: "spill", call, text: clip(text, LONGEST_SPILL) });
  const kept = text.length > LONGEST_SPILL ? `the first ${number(LONGEST_SPILL)}` : "them";
  return `${clip(text, PREVIEW.head)}\n[${number(text.length)} characters in all. tape.read id=${id} offset=${PREVIEW.head} shows ${kept}.]\n${tail}`;
}
