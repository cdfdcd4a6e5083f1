// Values that were measured in a project. They stand in for defaults, so anything that a person sets beats them.
import fs from "node:fs";
import path from "node:path";
import { UserError } from "../errors.ts";
import { isRecord } from "../fields.ts";
import { readText } from "../text.ts";

export const CALIBRATION_VERSION = 1;

/** Numbers by section and key. */
export type Calibration = Record<string, Record<string, number>>;

export function calibrationFile(mainRoot: string): string {
  return path.join(mainRoot, ".bundlebox", "var", "calibration.json");
}

export function readCalibration(mainRoot: string): Calibration {
  const file = calibrationFile(mainRoot);
  if (!fs.existsSync(file)) return {};
  const damaged = (cause?: unknown): UserError =>
    new UserError(`${file} is damaged.`, "Delete it; it holds only what can be measured again.", { cause });
  let saved: { version?: unknown; values?: unknown };
  try {
    saved = { ...(JSON.parse(readText(file)) as object) };
  } catch (cause) {
    throw damaged(cause);
  }
  if (Number(saved.version) > CALIBRATION_VERSION)
    throw new UserError(`${file} was written by a newer version.`, "Upgrade, or delete the file.");
  // A cloned repository could bring this file, so it may not name a command.
  const isNumbers = (section: unknown): boolean =>
    isRecord(section) && Object.values(section).every((value) => typeof value === "number");
  if (!isRecord(saved.values) || !Object.values(saved.values).every(isNumbers)) throw damaged();
  return saved.values as Calibration;
}
