import { type Tap, UserError } from "@bundlebox/core";
import type { ModelRequest } from "@bundlebox/lib-turn";
import { openUsage } from "@bundlebox/lib-usage";
import { isGuarded, refusalFor } from "./refusal.ts";

/** A conversation has no attempts, so its guard is asked before each model call. */
export default (async (request: ModelRequest, { agent, tape }, host) => {
  // A lane is watched from outside, and would be refused for its own reservation.
  const isLane = host.env.BB_LANE && tape.name.split("/", 1)[0] === `lane:${host.env.BB_LANE}`;
  if (request.answer || isLane || !isGuarded(host, agent, 0)) return request;
  const usage = openUsage(host);
  try {
    const refusal = await refusalFor(host, usage, agent, 0);
    if (refusal) throw new UserError(refusal.why, "");
    return request;
  } finally {
    usage.close();
  }
}) satisfies Tap<"beforeModel">;
