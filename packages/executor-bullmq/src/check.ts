// Whatever would stop a run is found before anything is queued.
import { type Host, type LaneJob, UserError } from "@bundlebox/core";
import {
  buildOf,
  connect,
  fetchBranches,
  listWorkers,
  type Presence,
  repositoryOf,
} from "@bundlebox/lib-fleet";
import { git, tryGit } from "@bundlebox/lib-git";
import { laneRecords, refuseIfHeld } from "@bundlebox/lib-lane";
import { count, listSome } from "@bundlebox/lib-text";

const SEEN = "refs/bundlebox/remote";

export async function checkFleet(host: Host, jobs: Omit<LaneJob, "tag">[]): Promise<void> {
  const fleet = await connect(host);
  try {
    const repository = await repositoryHere(host);
    const away = laneRecords(host, jobs[0]?.runId).filter(({ dispatch }) => dispatch);
    // Lanes that have been sent can be collected with no worker left.
    const toSend = jobs.filter(({ lane }) => !away.some(({ id }) => id === lane.id));
    const [first] = toSend;
    if (!first) return;
    if (first.lane.seed.length > 0)
      throw new UserError(
        `kernel.seed copies ${listSome(first.lane.seed)} into each lane, and only commits travel to workers.`,
        "Unset it, and give the workers what it held through their own lanes.pass_env.",
      );
    const problem = whyNoWorker(host, await listWorkers(fleet), { agent: first.agent, repository });
    if (problem) throw problem;
    await refuseIfUnpushed(host, first.lane.base);
    for (const { lane, earlier, judgeOnly } of toSend)
      if (earlier ?? judgeOnly) await refuseIfHeld(host, lane);
  } finally {
    fleet.close();
  }
}

export async function repositoryHere(host: Host): Promise<string> {
  const { remote } = host.config.workers;
  const { ok, stdout } = await tryGit(host, ["config", "--get", `remote.${remote}.url`]);
  if (ok) return repositoryOf(stdout.toString().trim(), host.root);
  throw new UserError(
    `Code reaches the workers through a git remote, and there is none named "${remote}".`,
    "Add it, or set workers.remote.",
  );
}

/** Narrows the workers down, and names the step at which none is left. */
export function whyNoWorker(
  host: Host,
  { workers, strangers }: { workers: Presence[]; strangers: number },
  { agent, repository }: { agent: string; repository: string },
): UserError | undefined {
  const working = workers.filter(({ isDraining }) => !isDraining);
  if (working.length === 0)
    return strangers > 0
      ? new UserError(
          `No worker has this key; ${count(strangers, "has", "have")} another.`,
          "Give them all the same BB_WORKER_KEY.",
        )
      : new UserError(
          "No worker is running.",
          `Start one: ${host.bin} worker --repo <this repository's URL>`,
        );

  const all = (some: Presence[], key: "agents" | "repositories"): string =>
    listSome([...new Set(some.flatMap((each) => each[key]))]);
  const serving = working.filter(({ repositories }) => repositories.includes(repository));
  if (serving.length === 0)
    return new UserError(
      `No worker serves ${repository}; they serve ${all(working, "repositories")}.`,
      "Start one with it as --repo.",
    );

  const able = serving.filter(({ agents }) => agents.includes(agent));
  const [first] = able;
  if (!first)
    return new UserError(
      `No worker of this repository has the agent ${agent}; they have ${all(serving, "agents")}.`,
      "Name one of those with --agent, or install it on a worker.",
    );

  const build = buildOf(host);
  if (able.some((worker) => worker.build.join() === build.join())) return undefined;
  const only = (these: string[], those: string[]): string =>
    listSome(
      these.filter((each) => !those.includes(each)),
      3,
    ) || "nothing";
  return new UserError(
    `The worker ${first.name} would judge with other versions. Only it has ${only(first.build, build)}; only this machine has ${only(build, first.build)}.`,
    "Install the same bundlebox and the same judging plugins on both.",
  );
}

async function refuseIfUnpushed(host: Host, base: string): Promise<void> {
  const { remote } = host.config.workers;
  await fetchBranches(host, remote, SEEN, host.signal);
  if (await git(host, ["for-each-ref", "--count=1", "--contains", base, SEEN])) return;
  throw new UserError(
    `The lanes start from ${base.slice(0, 8)}, which is on no branch of the remote ${remote}.`,
    `Push it: git push ${remote} HEAD`,
  );
}
