import type { Tap } from "@bundlebox/core";
import { EXPERT_STREAM } from "@bundlebox/lib-learning";

/** The latest result of each type stands. What the user said to forget stays. */
export default (({ before, read }) => {
  const results = read({ stream: EXPERT_STREAM }).filter(({ type }) => type.startsWith("expert."));
  const latest = new Map(results.map(({ type, seq }) => [type, seq]));
  return results.flatMap(({ type, seq, time }) => (time < before && latest.get(type) !== seq ? seq : []));
}) satisfies Tap<"prune">;
