// Each masking makes the provider cache the request anew, so it is done seldom and for many results at once.
import type { Tap } from "@bundlebox/core";
import { AGENT } from "./settings.ts";

const RESULTS_KEPT = 5;

export default (async (request, { agent, tape }, host) => {
  const { entries, maskedBefore } = request.view;
  const limit = host.config.builtin.mask_above;
  if (agent !== AGENT || limit === 0) return request;
  const results = entries.filter((entry) => entry.kind === "tool-result");
  // The results of the latest step have not been seen yet, however many they are.
  const latestCall = entries.findLast(({ kind }) => kind === "tool-call");
  const maskBefore = Math.min(results.at(-RESULTS_KEPT)?.id ?? 0, latestCall?.id ?? 0);
  const old = results.filter(({ id }) => id >= maskedBefore && id < maskBefore);
  if (old.reduce((sum, { text }) => sum + text.length, 0) <= limit) return request;
  await tape.append({ kind: "anchor", name: "mask", maskBefore });
  return { ...request, view: await tape.view() };
}) satisfies Tap<"beforeModel">;
