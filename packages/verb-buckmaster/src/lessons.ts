import type { Tap } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import { openMemory } from "@bundlebox/lib-learning";

/** Answers the `compile` hook: each brief ends with the lessons on its files. */
export default ((units, _request, host) => {
  const recall = openMemory(host, estimateTokens);
  return units.map((unit) => {
    const { section } = recall(unit.scope);
    if (!section) return unit;
    return {
      ...unit,
      brief: `${unit.brief}\n${section}`,
      projected: unit.projected + estimateTokens(section),
    };
  });
}) satisfies Tap<"compile">;
