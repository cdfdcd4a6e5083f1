import type { Host } from "@bundlebox/core";

/** Those of `names` that a plain scan would run. Asking for one by name would override the user's config. */
export function runnableDetectors(host: Host, names: string[]): string[] {
  const { detectors } = host.config as { detectors?: { enabled?: string[]; disabled?: string[] } };
  const { enabled = [], disabled = [] } = detectors ?? {};
  return host
    .list("detectors")
    .map(({ name }) => name)
    .filter((name) => names.includes(name) && !disabled.includes(name))
    .filter((name) => enabled.length === 0 || enabled.includes(name));
}
