// The day's dollars across all workers. A reservation that is never settled, as after a crash, stays spent.
import type { Fleet } from "./connect.ts";
import type { DailyCap } from "./order.ts";

const KEPT_SECONDS = 2 * 86_400;

const RESERVE = `
  local held = redis.call("HGET", KEYS[1], "held " .. ARGV[1])
  local spent, reserved, all = 0, 0, redis.call("HGETALL", KEYS[1])
  for at = 1, #all, 2 do
    if string.sub(all[at], 1, 5) == "held " then reserved = reserved + all[at + 1] else spent = spent + all[at + 1] end
  end
  local cap, wanted = tonumber(ARGV[2]), tonumber(ARGV[3])
  local left = cap - spent - reserved + 1e-9
  if wanted == 0 then wanted = math.min(left, (cap - spent) / ARGV[4]) end
  if not held and wanted >= 1e-6 and wanted <= left then
    held = tostring(wanted)
    redis.call("HSET", KEYS[1], "held " .. ARGV[1], held)
    redis.call("EXPIRE", KEYS[1], ARGV[5])
  end
  return { held or "0", tostring(spent), tostring(reserved) }`;

export interface Day {
  /** Takes the lane's cap, or with none, a share of what is unspent. `usd` is 0 when that is not there. */
  reserve(id: string, laneCap: number): Promise<{ usd: number; spent: number; reserved: number }>;
  /** Replaces what `id` holds or had spent. */
  settle(id: string, usd: number): Promise<void>;
}

export function today(fleet: Fleet, { usd: cap, shares, utcOffsetMs }: DailyCap): Day {
  const key = fleet.key("budget", new Date(Date.now() + utcOffsetMs).toISOString().slice(0, 10));
  return {
    async reserve(id, laneCap) {
      const answer = (await fleet.redis.eval(
        RESERVE,
        1,
        key,
        id,
        cap,
        laneCap,
        shares,
        KEPT_SECONDS,
      )) as string[];
      const [usd = 0, spent = 0, reserved = 0] = answer.map(Number);
      return { usd, spent, reserved };
    },
    async settle(id, usd) {
      await fleet.redis
        .multi()
        .hdel(key, `held ${id}`)
        .hset(key, `spent ${id}`, usd)
        .expire(key, KEPT_SECONDS)
        .exec();
    },
  };
}
