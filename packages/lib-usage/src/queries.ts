import fs from "node:fs";
import type { EntryTypes, Usage } from "@bundlebox/core";
import type { Database } from "@bundlebox/core/storage";
import type { Prices } from "./prices.ts";
import { addSpending, noSpending } from "./spending.ts";

/** Every time zone's midnight, and so every change of day or price, is on a quarter of an hour. */
const QUARTER_MS = 900_000;

/** Times are milliseconds since 1970; `until` is exclusive. */
export interface Filter {
  since?: number;
  until?: number;
  agent?: string;
  session?: string;
  sessionPrefix?: string;
  /** A main checkout, and any sessions that are known to belong to it. */
  project?: { root: string; sessions?: string[] };
}

export interface CountedReply {
  time: number;
  agent: string;
  model: string;
  session: string;
  /** The main checkout that it ran in, or its folder outside git. Null when the transcript does not say. */
  project: string | null;
  isSubagent: boolean;
  used: Usage;
  hourCacheWrite: number;
}

export interface Spending {
  replies: number;
  used: Usage;
  /** Null when one of the models has no price. */
  costUsd: number | null;
  /** The cost of the models that have one. */
  pricedUsd: number;
  /** What the provider's cache took off `pricedUsd`; negative when writing to it cost more. */
  cacheDiscountUsd: number;
  unpriced: string[];
}

/** One session's use of one model within a quarter of an hour. */
export interface Slice extends Spending, Omit<CountedReply, "hourCacheWrite"> {
  cwd: string | null;
  lastTime: number;
  /** The most tokens sent in one call. */
  prompt: number;
}

export interface Session extends Spending {
  id: string;
  agent: string;
  cwd: string | null;
  project: string | null;
  /** ISO times of the first and last reply. */
  started: string;
  ended: string;
  models: string[];
  /** False once the agent has deleted all of its files. */
  hasTranscript: boolean;
}

const CONDITIONS: Record<keyof Filter, string> = {
  since: "time >= $since",
  until: "time < $until",
  agent: "s.agent = $agent",
  session: "s.id = $session",
  sessionPrefix: "instr(lower(s.id), lower($sessionPrefix)) = 1",
  project:
    "(s.project = $project ->> 'root' OR s.id IN (SELECT value FROM json_each($project, '$.sessions')))",
};

function select<Row>(database: Database, filter: Filter, columns: string, tail: string): Iterable<Row> {
  const keys = (Object.keys(CONDITIONS) as (keyof Filter)[]).filter((key) => filter[key] !== undefined);
  const where = ["true", ...keys.map((key) => CONDITIONS[key])].join(" AND ");
  const statement = database.prepare(
    `SELECT ${columns} FROM usage_replies JOIN usage_sessions s ON s.key = session WHERE ${where} ${tail}`,
  );
  return statement.all(
    Object.fromEntries(
      keys.map((key) => [key, key === "project" ? JSON.stringify(filter[key]) : filter[key]]),
    ),
  ) as Row[];
}

type Flat<Row> = Omit<Row, "used" | "isSubagent"> & Usage & { isSubagent: number };

export function replies(database: Database, filter: Filter): CountedReply[] {
  const columns = `time, s.agent, model, s.id AS session, project, is_subagent AS isSubagent, input,
    cache_read AS cacheRead, cache_write AS cacheWrite, output, hour_cache_write AS hourCacheWrite`;
  return Array.from(
    select<Flat<CountedReply>>(database, filter, columns, "ORDER BY time"),
    ({ input, cacheRead, cacheWrite, output, isSubagent, ...rest }) => ({
      ...rest,
      isSubagent: isSubagent === 1,
      used: { input, cacheRead, cacheWrite, output },
    }),
  );
}

export function* slices(database: Database, filter: Filter, prices: Prices): Iterable<Slice> {
  // The rest of a total is any number of calls, so it is priced at the base rates.
  const prompt = "iif(is_rest, 0, input + cache_read + cache_write)";
  const tier = ["0.0", ...prices.thresholds().map((above) => `(${prompt} > ${above})`)].join(" + ");
  const columns = `min(time) AS time, max(time) AS lastTime, s.agent, model, s.id AS session, cwd, project,
    is_subagent AS isSubagent, count(*) AS replies, max(${prompt}) AS prompt, sum(input) AS input, sum(cache_read) AS cacheRead,
    sum(cache_write) AS cacheWrite, sum(output) AS output, sum(hour_cache_write) AS hourCacheWrite`;
  const groups = `GROUP BY usage_replies.session, time / ${QUARTER_MS}, model, is_subagent, ${tier}`;
  type Row = Flat<Slice> & { hourCacheWrite: number };
  for (const { input, cacheRead, cacheWrite, output, isSubagent, ...row } of select<Row>(
    database,
    filter,
    columns,
    groups,
  )) {
    const used = { input, cacheRead, cacheWrite, output };
    const cost = prices.cost({ ...row, used });
    yield {
      ...row,
      isSubagent: isSubagent === 1,
      used,
      costUsd: cost?.usd ?? null,
      pricedUsd: cost?.usd ?? 0,
      cacheDiscountUsd: cost ? cost.withoutCacheUsd - cost.usd : 0,
      unpriced: cost ? [] : [row.model],
    };
  }
}

/** Newest first. */
export function sessions(database: Database, all: Iterable<Slice>): Session[] {
  const sums = new Map<
    string,
    { first: Slice; from: number; to: number; models: Set<string>; spent: Spending }
  >();
  for (const slice of all) {
    const key = `${slice.agent} ${slice.session}`;
    const sum = sums.get(key) ?? {
      first: slice,
      from: Infinity,
      to: 0,
      models: new Set(),
      spent: noSpending(),
    };
    sums.set(key, sum);
    [sum.from, sum.to] = [Math.min(sum.from, slice.time), Math.max(sum.to, slice.lastTime)];
    sum.models.add(slice.model);
    addSpending(sum.spent, slice);
  }
  const filesOf = fileLister(database);
  return [...sums.values()]
    .toSorted((a, b) => b.to - a.to)
    .map(({ first: { session: id, agent, cwd, project }, from, to, models, spent }) => ({
      id,
      agent,
      cwd,
      project,
      started: new Date(from).toISOString(),
      ended: new Date(to).toISOString(),
      models: [...models],
      ...spent,
      hasTranscript: filesOf(agent, id).some((file) => fs.existsSync(file)),
    }));
}

export function fileLister(database: Database): (agent: string, session: string) => string[] {
  const statement = database.prepare(
    "SELECT file FROM usage_session_files JOIN usage_sessions ON key = session WHERE agent = ? AND id = ?",
  );
  return (agent, session) => (statement.all(agent, session) as { file: string }[]).map(({ file }) => file);
}

export function limits(database: Database): EntryTypes["usage.limit"][] {
  const query = `SELECT agent, name, time, window_minutes AS windowMinutes, used_percent AS usedPercent,
    resets_at AS resetsAt FROM usage_limits ORDER BY agent, name, window_minutes`;
  return (database.prepare(query).all() as EntryTypes["usage.limit"][]).map((row) => ({ ...row }));
}
