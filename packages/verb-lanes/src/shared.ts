import { type Host, UserError } from "@bundlebox/core";
import { branchTip, findLane, type LaneRecord, reconcile } from "@bundlebox/lib-lane";

export const LANE_INPUT = {
  type: "string",
  positional: true,
  default: "latest",
  summary: "The lane's id or branch",
} as const;

export async function laneWithBranch(host: Host, name: string): Promise<{ record: LaneRecord; tip: string }> {
  await reconcile(host);
  const record = findLane(host, name);
  const tip = await branchTip(host, record);
  if (!tip)
    throw new UserError(
      `The lane ${record.id} has no branch.`,
      `It never started or was cleaned up; see "${host.bin} lanes list".`,
    );
  return { record, tip };
}
