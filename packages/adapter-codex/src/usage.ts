import type { HookPayload, Usage } from "@bundlebox/core";
import { asRecord, splitInput } from "@bundlebox/lib-agent";

export function usedOf(value: unknown): Usage {
  const usage = asRecord(value);
  return splitInput(
    usage.input_tokens,
    usage.cached_input_tokens,
    usage.cache_write_input_tokens,
    usage.output_tokens,
  );
}

/** The call behind a step of the counter, or nothing when the counter is only repeated. */
export function stepOf(total: unknown, last: unknown, state: { counter?: Usage }): Usage | undefined {
  const [before, now] = [state.counter ?? usedOf({}), usedOf(total)];
  if (total === null) return usedOf(last);
  state.counter = now;
  if (JSON.stringify(now) === JSON.stringify(before)) return undefined;
  if (last !== null) return usedOf(last);
  const step = { ...now };
  for (const key of Object.keys(now) as (keyof Usage)[]) step[key] -= before[key];
  // A counter that falls has started again.
  return Object.values(step).some((count) => count < 0) ? now : step;
}

export function parentOf({ source }: HookPayload): unknown {
  return asRecord(asRecord(asRecord(source).subagent).thread_spawn).parent_thread_id;
}
