import type { Config, Host } from "@bundlebox/core";
import { CALIBRATION_VERSION, calibrationFile, readCalibration } from "@bundlebox/core/internal";
import { replaceFile } from "@bundlebox/lib-files";

export type Key = keyof Config["budget"] & ("churn_factor" | "estimate_scale" | "overhead_tokens");

export function saveCalibration(host: Host, budget: Partial<Record<Key, number>>): string {
  host.stateFolder();
  const file = calibrationFile(host.mainRoot);
  const saved = readCalibration(host.mainRoot);
  const values = { ...saved, budget: { ...saved.budget, ...budget } };
  replaceFile(file, `${JSON.stringify({ version: CALIBRATION_VERSION, values }, null, 2)}\n`);
  return file;
}

/** True when the user's own value is in effect, which a measured one will not replace. */
export function isSetByUser(host: Host, key: Key): boolean {
  const field = host.plugins.map(({ manifest }) => manifest.config?.budget?.[key]).find(Boolean);
  return host.config.budget[key] !== (readCalibration(host.mainRoot).budget?.[key] ?? field?.default);
}
