// One turn: load state, build the prompt, run the model, save, render, dispatch.
import { UserError } from "@bundlebox/core";
import type { Message, ToolContext, Turn, TurnResult } from "../contract/turn.ts";
import { masked } from "../tape/open.ts";
import { commaHelp, isComma, readComma } from "./comma.ts";
import { runSteps } from "./steps.ts";
import { callTools, describeFault, toolsFor } from "./tools.ts";

const IN_A_GROUP =
  "You are in a group chat. Nothing that you write is sent unless you call the reply tool. Stay silent unless you are addressed or have something that the group needs.";

export interface TurnOptions {
  agent?: string;
  model?: string;
  /** Defaults to the top of the checkout. */
  workspace?: string;
  /** The tape for every message, whatever `resolveSession` would say. */
  tape?: string;
}

/** `waiting` holds the messages that steer this turn. Those that it takes are removed. */
export async function runTurn(
  context: ToolContext,
  waiting: Message[],
  options: TurnOptions,
): Promise<TurnResult> {
  const { host, tape, message, outlet } = context;
  const { agent = host.config.turn.agent, model = host.config.turn.model } = options;
  const turn: Turn = { ...context, agent, model, tools: await toolsFor(context), state: {} };
  const isCommand = isComma(message.text);
  const outcome = await (isCommand ? runCommand(turn) : converse(turn, waiting)).catch((fault: unknown) =>
    failed(turn, fault),
  );
  const result = { tape: tape.name, ...masked(host, outcome) };
  await host.hooks.collect("saveState", { turn, result });

  const isSilent =
    result.ended === "interrupted" || (message.isGroup && !isCommand && result.ended === "answered");
  const text = isSilent ? "" : await host.hooks.waterfall("renderReply", result.text, turn);
  if (text && !(await host.hooks.first("dispatchReply", { text, turn }))) await outlet.send(text);
  return { ...result, text };
}

async function runCommand(turn: Turn): Promise<Omit<TurnResult, "tape">> {
  if (/^\s*,\s*help\s*$/.test(turn.message.text)) return { ended: "answered", text: commaHelp(turn) };
  const [result] = await callTools(turn, [readComma(turn.host, turn.tools, turn.message.text)], "person");
  return {
    ended: turn.signal.aborted ? "interrupted" : result?.isError ? "failed" : "answered",
    text: result?.text ?? "",
  };
}

async function converse(turn: Turn, waiting: Message[]): Promise<Omit<TurnResult, "tape">> {
  const { host, tape, message } = turn;
  turn.state = await host.hooks.waterfall("loadState", {}, turn);
  const prompt = { system: message.isGroup ? IN_A_GROUP : "", text: message.text };
  const { system, text } = await host.hooks.waterfall("buildPrompt", prompt, turn);
  const say = (said: Pick<Message, "text" | "from">): Promise<number> =>
    tape.append({ kind: "message", role: "user", text: said.text, from: said.from });
  await say({ ...message, text });
  if (!message.isOperator)
    throw new UserError(
      "Only an operator may start the model.",
      "Comma commands that only read are open to you.",
    );
  return runSteps(turn, system, async () => {
    const later = waiting.splice(0);
    for (const each of later) await say(each);
    return later.length > 0;
  });
}

async function failed({ tape, signal }: Turn, fault: unknown): Promise<Omit<TurnResult, "tape">> {
  const text = signal.aborted ? "The turn was interrupted." : describeFault(fault);
  await tape.append({ kind: "error", text });
  return { ended: signal.aborted ? "interrupted" : "failed", text };
}
