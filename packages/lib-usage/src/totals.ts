// Some calls are in no reply, only in the agent's running total. What a total holds beyond the session's
// replies until then, its rest, stands among the replies, and is worked out again whenever the session gains any.
import type { Database } from "@bundlebox/core/storage";
import type { StoredReply } from "./tables.ts";

interface Totals {
  /** False for a total that a fork has inherited. */
  add(agent: string, session: number, total: StoredReply, covers: string | undefined): boolean;
  touch(agent: string, session: number): void;
  settle(): void;
}

const HOUR_CACHE_WRITE = 3;

export function totalsOn(database: Database): Totals {
  const ownerOf = database.prepare("SELECT session FROM usage_replies WHERE id = ? AND agent = ?");
  const save = database.prepare("INSERT OR REPLACE INTO usage_totals VALUES (?, ?, ?)");
  const totalsOf = database.prepare("SELECT total FROM usage_totals WHERE session = ? ORDER BY total ->> 1");
  const sumsBetween = database.prepare(
    `SELECT model, json_array(sum(input), sum(cache_read), sum(cache_write), sum(hour_cache_write), sum(output)) AS counts
     FROM usage_replies WHERE session = ?1 AND NOT is_rest AND time <= ?3
       AND time > max(?2, (SELECT started - 1 FROM usage_sessions WHERE key = ?1)) GROUP BY model`,
  );
  const remove = database.prepare("DELETE FROM usage_replies WHERE id = ? AND agent = ?");
  const insert = database.prepare(
    "INSERT OR REPLACE INTO usage_replies VALUES (?3, ?1, ?2, 0, ?4, ?5, ?6, ?7, ?8, ?9, ?10, 1)",
  );
  const touched = new Map<number, string>();

  function settle(agent: string, session: number): void {
    const totals = (totalsOf.all(session) as { total: string }[]).map(
      ({ total }) => JSON.parse(total) as StoredReply,
    );
    const counted = new Map<string, number[]>();
    let since = 0;
    for (const time of new Set(totals.map((total) => total[1]))) {
      for (const row of sumsBetween.all(session, since, time) as { model: string; counts: string }[])
        addTo(counted, row.model, JSON.parse(row.counts) as number[], 1);
      since = time;

      const atOnce = totals.filter((total) => total[1] === time);
      const rests = new Map<string, number[]>();
      for (const [, , model, ...counts] of atOnce) addTo(rests, model, counts, 1);
      for (const [model, counts] of counted) addTo(rests, model, counts, -1);
      // A total that falls short has started again, or names its models otherwise, and could count a call twice.
      const isSound = [...rests.values()].every((rest) =>
        rest.every((count, at) => count >= 0 || at === HOUR_CACHE_WRITE),
      );
      for (const [id, , model] of atOnce) {
        const [input = 0, read = 0, write = 0, hourly = 0, output = 0] = rests.get(model) ?? [];
        const rest = [input, read, write, Math.max(0, Math.min(hourly, write)), output];
        rests.delete(model);
        remove.run(id, agent);
        if (!isSound || !rest.some(Boolean)) continue;
        insert.run(agent, session, id, time, model, ...rest);
        addTo(counted, model, rest, 1);
      }
    }
  }

  return {
    add(agent, session, total, covers) {
      const owner =
        covers === undefined ? undefined : (ownerOf.get(covers, agent) as { session: number } | undefined);
      if (owner && owner.session !== session) return false;
      save.run(session, total[0], JSON.stringify(total));
      return true;
    },
    touch: (agent, session) => void touched.set(session, agent),
    settle() {
      for (const [session, agent] of touched) settle(agent, session);
    },
  };
}

function addTo(sums: Map<string, number[]>, model: string, counts: number[], sign: 1 | -1): void {
  const sum = sums.get(model) ?? [];
  sums.set(
    model,
    counts.map((count, at) => (sum[at] ?? 0) + sign * count),
  );
}
