// Takes workers' reports into this repository: their commits first, then their entries.
import { type Direct, transaction } from "@bundlebox/core/storage";
import { fetchCommits, latestRefs, type Report, throughOutage } from "@bundlebox/lib-fleet";
import { git, listWorktrees } from "@bundlebox/lib-git";
import { branchTip, hasWorktree, releaseBranch, streamOf } from "@bundlebox/lib-lane";
import type { Run, Sent } from "./dispatch.ts";
import { PATIENCE_MS } from "./patience.ts";

export interface Arrival {
  sent: Sent;
  reports: Report[];
}

export async function receive(run: Run, arrivals: Arrival[]): Promise<void> {
  const { host, sink } = run;
  const wanted = arrivals.flatMap(({ sent: { job, lane, tip }, reports }) =>
    Object.values(latestRefs(reports) ?? {}).flatMap((commit) =>
      commit === lane.base || commit === tip ? [] : { job, commit },
    ),
  );
  await throughOutage(() => fetchCommits(host, host.config.workers.remote, wanted), PATIENCE_MS, host.signal);
  for (const arrival of arrivals) await placeRefs(run, arrival);

  for (const { sent, reports } of arrivals) {
    const entries = reports.flatMap((report) => report.entries ?? []);
    const position = sent.position + reports.length;
    if (entries.length > 0)
      (host.ledger as unknown as Direct).withDatabase((database) =>
        transaction(database, () => {
          for (const { stream, type, data } of entries) sink.record(stream, type, data as never);
          sink.record(streamOf(run.runId), "job.received", { job: sent.job, position, tip: sent.tip });
        }),
      );
    sent.position = position;
    for (const { say, progress, ending } of reports) {
      if (say) sink.say(sent.lane.id, say);
      if (progress ?? ending) sink.progress(sent.lane.id, progress ?? null);
    }
  }
}

async function placeRefs({ host }: Run, { sent, reports }: Arrival): Promise<void> {
  const [{ lane }, refs = {}] = [sent, latestRefs(reports)];
  const [branch, kept] = [`refs/heads/${lane.branch}`, `refs/bundlebox/removed/${lane.id}/`];
  for (const [ref, commit] of Object.entries(refs))
    if (ref.startsWith(kept)) await git(host, ["update-ref", ref, commit]);
  const head = refs[branch];
  if (!head) return;
  const tip = (await branchTip(host, lane)) ?? null;
  // A coordinator may have died between moving the branch and recording these reports.
  const isOurs = tip === sent.tip || reports.some((report) => report.refs?.[branch] === tip);
  const isHeld =
    tip !== null && (await listWorktrees(host)).some((worktree) => worktree.branch === lane.branch);
  if (head === tip || (isOurs && !isHeld)) {
    sent.tip = head;
    if (head !== tip)
      await git(host, ["update-ref", "-m", "bundlebox: a worker's lane", branch, head, tip ?? ""]);
    if (sent.from && (await hasWorktree(host, lane))) await releaseBranch(host, lane);
    return;
  }
  await git(host, ["update-ref", `${kept}worker`, head]);
  const text = `${lane.branch} was moved or checked out while a worker had it, and stays as it is. The worker's result is at ${kept}worker.`;
  host.notify({ type: "warning", text });
}
