import type { Tap } from "@bundlebox/core";

export default (async ({ turn, ...request }, host) => {
  const isOurs = host.list("adapters").some(({ name, launch }) => launch && name === turn.agent);
  return isOurs ? (await import("./ask.ts")).ask(request, turn) : undefined;
}) satisfies Tap<"runModel">;
