// Approvals are kept in the user's own folder, where neither a cloned repository nor a sandboxed agent can write.
// The stop hook loads this file, so it imports nothing slow.
import fs from "node:fs";
import path from "node:path";
import type { Host } from "@bundlebox/core";
import { ownHome } from "@bundlebox/core/internal";
import { fingerprint, readData, replaceFile } from "@bundlebox/lib-files";

/** How the checks run. They run so whoever starts them, since an agent's shell seldom has the user's PATH. */
export interface Terms {
  shell: string;
  timeoutSeconds: number;
  path: string;
}

export interface ApprovedGate {
  id: string;
  title: string;
  digest: string;
  /** A digest of each script that its command runs. */
  scripts: Record<string, string>;
}

export interface Approval {
  version: 1;
  root: string;
  file: string;
  title: string;
  time: string;
  terms: Terms;
  /** Signs the results of these gates. */
  key: string;
  gates: ApprovedGate[];
}

type Place = Pick<Host, "root" | "env">;

function folderOf({ root, env }: Place): string {
  return path.join(ownHome(env), "finish", "approved", fingerprint(root));
}

function recordOf(place: Place, file: string): string {
  return path.join(folderOf(place), `${fingerprint(file)}.json`);
}

/** This checkout's approvals, for the files that still exist. */
export function listApprovals(place: Place): Approval[] {
  const folder = folderOf(place);
  return (fs.existsSync(folder) ? fs.readdirSync(folder) : [])
    .flatMap((name) => (name.endsWith(".json") && readData<Approval>(path.join(folder, name))) || [])
    .filter(
      ({ version, root, file }) =>
        version === 1 && root === place.root && fs.existsSync(path.join(root, file)),
    );
}

export function saveApproval(place: Place, approval: Approval): void {
  fs.mkdirSync(folderOf(place), { recursive: true, mode: 0o700 });
  replaceFile(recordOf(place, approval.file), JSON.stringify(approval));
}

export function removeApproval(place: Place, file: string): void {
  fs.rmSync(recordOf(place, file), { force: true });
}
