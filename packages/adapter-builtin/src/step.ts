import type { Tap } from "@bundlebox/core";
import type { ModelAnswer, ModelRequest, Turn } from "@bundlebox/lib-turn";
import { requireConsent } from "@bundlebox/lib-turn/internal";
import { handOff } from "./overflow.ts";
import { AGENT, endpointOf } from "./settings.ts";
import { openUsageLog } from "./usage-log.ts";

/** Marks a turn's state. A symbol stays out of whatever a plugin saves of it. */
const HANDED_OFF = Symbol("handed off");

export default (({ turn, ...request }) =>
  turn.agent === AGENT ? step(request, turn) : undefined) satisfies Tap<"runModel">;

async function step(request: ModelRequest, turn: Turn): Promise<ModelAnswer> {
  const { host, tape, state } = turn;
  requireConsent(host, (key) => key === "builtin.base_url");
  const endpoint = endpointOf(turn.model, host.config, host.env);
  const record = openUsageLog(turn);
  const { ask } = await import("./ask.ts");
  const { fault, isOverflow, ...answer } = await ask(endpoint, request, turn);
  if (answer.used) record(endpoint.model, answer.used);
  if (!fault) return { ...answer, model: endpoint.model };
  if (!isOverflow || HANDED_OFF in state) throw fault;

  Reflect.defineProperty(state, HANDED_OFF, {});
  await handOff(turn, request.view);
  const next = await host.hooks.waterfall("beforeModel", { ...request, view: await tape.view() }, turn);
  return next.answer ?? step(next, turn);
}
