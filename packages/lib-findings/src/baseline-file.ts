import fs from "node:fs";
import path from "node:path";
import { type Finding, type Host, messageOf, UserError } from "@bundlebox/core";
import { readCheckoutFile } from "@bundlebox/lib-git";

export const BASELINE_FILE = ".bundlebox/baseline.json";
const VERSION = 1;

/** Only the id counts. The rest is for whoever reviews the file. */
export type Accepted = Pick<Finding, "id" | "detector" | "path" | "title">;

export function readBaseline(host: Host): Accepted[] {
  if (!fs.lstatSync(path.join(host.root, BASELINE_FILE), { throwIfNoEntry: false })) return [];
  const refuse = (why: string): never => {
    throw new UserError(
      `${BASELINE_FILE} ${why}.`,
      `Mend it, or delete it and run "${host.bin} findings baseline --apply".`,
    );
  };
  const text = readCheckoutFile(host.root, BASELINE_FILE) ?? refuse("is not a plain, readable file");
  let data: { version?: unknown; findings?: unknown } | null;
  try {
    data = JSON.parse(text) as typeof data;
  } catch (error) {
    return refuse(`is not JSON: ${messageOf(error)}`);
  }
  if (data?.version !== VERSION)
    return refuse(`has version ${String(data?.version)}, and this release reads ${VERSION}`);
  const { findings } = data;
  const isSound =
    Array.isArray(findings) &&
    findings.every((each: Partial<Accepted> | null) => typeof each?.id === "string");
  return isSound ? (findings as Accepted[]) : refuse('needs a "findings" list in which each has an "id"');
}

export function writeBaseline(host: Host, findings: Accepted[]): void {
  // This makes the folder, and refuses one that is a link.
  const temporary = path.join(host.outFolder(), "baseline.json");
  fs.rmSync(temporary, { force: true });
  fs.writeFileSync(temporary, `${JSON.stringify({ version: VERSION, findings }, null, 2)}\n`);
  fs.renameSync(temporary, path.join(host.root, BASELINE_FILE));
}
