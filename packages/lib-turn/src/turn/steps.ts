import { UserError } from "@bundlebox/core";
import type { ModelAnswer, Progress, Turn, TurnResult } from "../contract/turn.ts";
import { callTools } from "./tools.ts";

/** Asks the model and runs its tools until it calls none and no message is waiting. */
export async function runSteps(
  turn: Turn,
  system: string,
  tapeWaiting: () => Promise<boolean>,
): Promise<Omit<TurnResult, "tape">> {
  const most = turn.host.config.turn.max_steps;
  for (let step = 0; step < most; step++) {
    const { text, calls = [] } = await ask(turn, system);
    if (calls.length > 0) await callTools(turn, calls, "agent");
    turn.signal.throwIfAborted();
    if (!(await tapeWaiting()) && calls.length === 0) return { ended: "answered", text };
  }
  const text = `Stopped after ${most} steps (turn.max_steps). Send another message to go on.`;
  await turn.tape.append({ kind: "error", text });
  return { ended: "capped", text };
}

async function ask(turn: Turn, system: string): Promise<ModelAnswer> {
  const { host, tape, agent, outlet } = turn;
  const request = await host.hooks.waterfall("beforeModel", { system, view: await tape.view() }, turn);
  const started = performance.now();
  let streamed = "";
  const show = (progress: Progress): void => {
    if (progress.type === "text") streamed += progress.text;
    outlet.show?.(progress);
  };
  const given =
    request.answer ??
    (await host.hooks
      .first("runModel", { ...request, turn: { ...turn, outlet: { ...outlet, show } } })
      .catch(async (fault: unknown) => {
        if (streamed) await tape.append({ kind: "message", role: "assistant", text: streamed });
        throw fault;
      }));
  if (!given)
    throw new UserError(`No plugin can talk through the agent "${agent}".`, "Set turn.agent to another.");
  // What was paid for is taped before a plugin can fail.
  if (!request.answer) {
    const { model = turn.model, used = null } = given;
    await tape.append({ kind: "step", agent, model, used, ms: Math.round(performance.now() - started) });
  }
  const answer = await host.hooks.waterfall("afterModel", given, turn);
  if (answer.text) await tape.append({ kind: "message", role: "assistant", text: answer.text });
  return answer;
}
