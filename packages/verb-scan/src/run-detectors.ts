import { type Detector, messageOf, suggest, type Tap, UserError } from "@bundlebox/core";
import { openIndex, runDetectors } from "@bundlebox/lib-index";

declare module "@bundlebox/core" {
  interface DetectorSettings {
    enabled: string[];
  }
}

/** Answers the `scan` hook with the installed detectors. */
export default (async (earlier, { only, commit }, host) => {
  const installed = host.list("detectors").map(({ name }) => name);
  const { enabled } = host.config.detectors;
  const names = only ?? (enabled.length > 0 ? enabled : installed);
  const unknown = names.find((name) => !installed.includes(name));
  if (unknown !== undefined) {
    throw new UserError(
      `There is no detector "${unknown}"${only ? "" : " (detectors.enabled)"}.`,
      suggest(unknown, installed),
    );
  }

  const [index, loaded] = await Promise.all([
    openIndex(host, commit),
    Promise.allSettled(names.map((name) => host.load("detectors", name))),
  ]);
  const detectors = new Map<string, Detector>();
  const errors = [...earlier.errors];
  for (const [at, result] of loaded.entries()) {
    const name = names[at] ?? "";
    if (result.status === "fulfilled") detectors.set(name, result.value);
    else errors.push({ detector: name, message: messageOf(result.reason) });
  }
  const found = await runDetectors(host, index, detectors);
  return {
    findings: [...earlier.findings, ...found.findings],
    skipped: [...earlier.skipped, ...found.skipped],
    ran: [...earlier.ran, ...found.ran],
    errors: [...errors, ...found.errors],
  };
}) satisfies Tap<"scan">;
