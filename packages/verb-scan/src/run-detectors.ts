import path from "node:path";
import { type Host, suggest, type Tap, UserError } from "@bundlebox/core";
import { openFindings, runnableDetectors } from "@bundlebox/lib-findings";
import { superviseScan } from "@bundlebox/lib-scan";

declare module "@bundlebox/core" {
  interface DetectorSettings {
    enabled: string[];
    disabled: string[];
    timeout_s: number;
  }
}

/** Answers the `scan` hook with the installed detectors. */
export default (async (earlier, { only, commit }, host) => {
  const found = await superviseScan(host, {
    detectors: chosenDetectors(host, only),
    commit,
    findings: () => openFindings(host),
    secondsEach: host.config.detectors.timeout_s,
  });
  return {
    ...found,
    findings: [...earlier.findings, ...found.findings],
    skipped: [...earlier.skipped, ...found.skipped],
    ran: [...earlier.ran, ...found.ran],
    errors: [...earlier.errors, ...found.errors],
  };
}) satisfies Tap<"scan">;

function chosenDetectors(host: Host, only: string[] | undefined): { name: string; entry: string }[] {
  const installed = host.list("detectors");
  const names = installed.map(({ name }) => name);
  const { enabled, disabled } = host.config.detectors;
  const lists: Record<string, string[]> = only
    ? { "": only }
    : { " (detectors.enabled)": enabled, " (detectors.disabled)": disabled };
  for (const [source, list] of Object.entries(lists)) {
    const unknown = list.find((name) => !names.includes(name));
    if (unknown !== undefined)
      throw new UserError(`There is no detector "${unknown}"${source}.`, suggest(unknown, names));
  }
  const wanted = only ?? runnableDetectors(host, names);
  return installed
    .filter(({ name }) => wanted.includes(name))
    .map(({ name, plugin, entry = "" }) => ({
      name,
      entry: path.join(host.plugins.find((each) => each.name === plugin)?.folder ?? "", entry),
    }));
}
