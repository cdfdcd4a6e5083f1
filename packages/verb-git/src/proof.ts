// What stands behind one commit: a lane's verdict, an integration's gates, or the checkout's GATES.md.
import fs from "node:fs";
import path from "node:path";
import type { Evidence, Host } from "@bundlebox/core";
import { resolveCommit, uncommittedPaths } from "@bundlebox/lib-git";
import { type LaneRecord, laneRecords } from "@bundlebox/lib-lane";
import type { Branch } from "./branches.ts";

declare module "@bundlebox/core" {
  interface EntryTypes {
    "git.integrated": { branch: string; head: string; lanes: string[]; evidence: Evidence[] };
  }
}

export interface Proof {
  /** Why the commit is not proven; null when it is. */
  lack: string | null;
  lanes: LaneRecord[];
  /** What was shown of the branch as a whole. */
  evidence: Evidence[];
}

export const INTEGRATIONS = "integrations";

export function lackOf({ bin }: Host, { id, verdict, head, claim }: LaneRecord, tip: string): string | null {
  if (claim || !verdict) return `${id} is running`;
  if (verdict.status !== "proven") return `${id} is ${verdict.status} (${verdict.reason})`;
  return head === tip ? null : `${id} has moved since it was proven; "${bin} finish ${id}" judges it again`;
}

export async function proofOf(host: Host, { branch, head, lane: named }: Branch): Promise<Proof> {
  const records = laneRecords(host);
  const lane =
    named ??
    records.findLast((record) => record.branch === branch) ??
    records.findLast((record) => record.head === head && record.base !== head);
  if (lane) return { lack: lackOf(host, lane, head), lanes: [lane], evidence: [] };

  const integration = host.ledger
    .read({ stream: INTEGRATIONS, types: ["git.integrated"], newestFirst: true })
    .find(({ data }) => data.head === head)?.data;
  if (!integration) return proofByGates(host, head);
  const { evidence, lanes } = integration;
  const isChecked = evidence.some(({ effect }) => effect === "holds");
  return {
    lack: isChecked ? null : "no gate could check the merged lanes together",
    lanes: records.filter(({ id }) => lanes.includes(id)),
    evidence,
  };
}

async function proofByGates(host: Host, head: string): Promise<Proof> {
  const unchecked = { lack: "no lane or GATES.md has proven this commit", lanes: [], evidence: [] };
  const isCheckedOut = (await resolveCommit(host, "HEAD")) === head;
  if (!isCheckedOut || !fs.existsSync(path.join(host.root, "GATES.md"))) return unchecked;
  const status = await host.callIfPresent("finish status");
  if (status === "unknown") return unchecked;
  if ((await uncommittedPaths(host)).some((file) => file !== status.file))
    return {
      ...unchecked,
      lack: "the results in GATES.md are of the checkout, which has uncommitted changes",
    };
  const evidence = status.gates.map(({ id, title, state, detail, check }): Evidence => ({
    effect: state === "met" ? "holds" : "blocks",
    subject: `${id} (${title})`,
    summary: `${state}: ${detail}`,
    ...(check && { detail: `$ ${check}` }),
  }));
  return { lack: status.allMet ? null : "not every gate in GATES.md is met", lanes: [], evidence };
}
