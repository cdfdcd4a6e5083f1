import type { AgentFiles, WiringRequest } from "@bundlebox/core";

/** For an agent that loads `fallback` only while there is no `file`. */
export function fileOrFallback(
  { ownText }: WiringRequest,
  file: string,
  fallback: string,
): Pick<AgentFiles, "instructions" | "shadowing"> {
  if (ownText(file) !== undefined) return { instructions: [file] };
  return ownText(fallback) === undefined
    ? { instructions: [file, fallback] }
    : { instructions: [fallback], shadowing: [file] };
}
