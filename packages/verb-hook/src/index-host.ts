import type { AgentContext } from "@bundlebox/core";
import type { IndexHost } from "@bundlebox/lib-index";

type Needed = Pick<AgentContext, "root" | "mainRoot" | "env" | "config" | "stateFolder">;

/** The little of a host that the index needs. Starting a real one would double a prompt's wait. */
export function indexHost(
  { root, mainRoot, env, config, stateFolder }: Needed,
  signal = new AbortController().signal,
): IndexHost {
  return { root, mainRoot, env, config, stateFolder, signal, log: { debug() {} }, notify() {} };
}
