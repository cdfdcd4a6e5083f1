import { type Activity, type Host } from "@bundlebox/core";
import { parseSince, withUsage } from "@bundlebox/lib-usage";

const MOST_SESSIONS = 200;

export const SINCE_INPUT = {
  since: {
    type: "string",
    default: "30d",
    summary: "Only sessions active since then: a span such as 7d, or a date",
  },
} as const;

export interface SeenSession {
  id: string;
  agent: string;
  cwd: string | null;
  /** What each context did, in order: the session's own, then each sub-agent's. */
  threads: Activity[][];
}

/** Maps this project's latest sessions, oldest first. Only one transcript is held at a time. */
export function eachRecentSession<Digest>(
  host: Host,
  since: string,
  digest: (session: SeenSession) => Digest,
): Promise<Digest[]> {
  const filter = { since: parseSince(since), project: { root: host.mainRoot } };
  return withUsage(host, async (usage) => {
    const sessions = usage
      .sessions(filter)
      .toSorted((a, b) => Date.parse(a.ended) - Date.parse(b.ended))
      .slice(-MOST_SESSIONS);
    const digests: Digest[] = [];
    for (const { id, agent, cwd } of sessions) {
      host.signal.throwIfAborted();
      const activity = await usage.activityOrWarn(agent, id);
      if (!activity) continue;
      const actors = new Set([undefined, ...activity.map(({ actor }) => actor)]);
      const threads = [...actors].map((actor) => activity.filter((item) => item.actor === actor));
      digests.push(digest({ id, agent, cwd, threads }));
    }
    return digests;
  });
}
