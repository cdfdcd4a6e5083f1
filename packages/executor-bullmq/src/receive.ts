// Takes workers' reports into this repository: their commits first, then their entries.
import { type Direct, transaction } from "@bundlebox/core/storage";
import { fetchCommits, type Report } from "@bundlebox/lib-fleet";
import { git } from "@bundlebox/lib-git";
import { branchTip, hasWorktree, releaseBranch, streamOf } from "@bundlebox/lib-lane";
import type { Run, Sent } from "./dispatch.ts";

export interface Arrival {
  sent: Sent;
  reports: Report[];
}

export async function receive(run: Run, arrivals: Arrival[]): Promise<void> {
  const { host, sink } = run;
  const landing = arrivals.flatMap(({ sent, reports }) => {
    const { refs, ending } = reports.at(-1) ?? {};
    return ending && refs ? { sent, refs } : [];
  });
  const wanted = landing.flatMap(({ sent: { job, lane }, refs }) =>
    Object.values(refs).flatMap((commit) => (commit === lane.base ? [] : { job, commit })),
  );
  await fetchCommits(host, host.config.workers.remote, wanted);
  for (const { sent, refs } of landing) await placeRefs(run, sent, refs);

  for (const { sent, reports } of arrivals) {
    const entries = reports.flatMap((report) => report.entries ?? []);
    const position = sent.position + reports.length;
    if (entries.length > 0)
      (host.ledger as unknown as Direct).withDatabase((database) =>
        transaction(database, () => {
          for (const { stream, type, data } of entries) sink.record(stream, type, data as never);
          sink.record(streamOf(run.runId), "job.received", { job: sent.job, position });
        }),
      );
    sent.position = position;
    for (const { say, progress, ending } of reports) {
      if (say) sink.say(sent.lane.id, say);
      if (progress ?? ending) sink.progress(sent.lane.id, progress ?? null);
    }
  }
}

async function placeRefs({ host }: Run, { lane, from }: Sent, refs: Record<string, string>): Promise<void> {
  const [branch, kept] = [`refs/heads/${lane.branch}`, `refs/bundlebox/removed/${lane.id}/`];
  for (const [ref, commit] of Object.entries(refs))
    if (ref.startsWith(kept)) await git(host, ["update-ref", ref, commit]);
  const [head, tip = null] = [refs[branch], await branchTip(host, lane)];
  if (!head || head === tip) return;
  if (tip === from) {
    await git(host, ["update-ref", "-m", "bundlebox: a worker's lane", branch, head, tip ?? ""]);
    if (from && (await hasWorktree(host, lane))) await releaseBranch(host, lane);
    return;
  }
  await git(host, ["update-ref", `${kept}worker`, head]);
  const text = `${lane.branch} was moved while a worker had it, and stays as it is. The worker's result is at ${kept}worker.`;
  host.notify({ type: "warning", text });
}
