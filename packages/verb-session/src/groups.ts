import { addSpending, dayOf, noSpending, type Slice, type Spending, totalTokens } from "@bundlebox/lib-usage";

export interface Group extends Spending {
  key: string;
  sessions: number;
}

const KEYS = {
  day: ({ time }: Slice): string => dayOf(time),
  model: ({ model }: Slice): string => model,
  project: ({ project }: Slice): string => project ?? "unknown",
  agent: ({ agent }: Slice): string => agent,
};

/** Days come newest first, and the rest largest first. */
export function groupsOf(slices: Iterable<Slice>, by: keyof typeof KEYS): Group[] {
  const sums = new Map<string, { spent: Spending; sessions: Set<string> }>();
  for (const slice of slices) {
    const key = KEYS[by](slice);
    const sum = sums.get(key) ?? { spent: noSpending(), sessions: new Set() };
    sums.set(key, sum);
    addSpending(sum.spent, slice);
    sum.sessions.add(`${slice.agent} ${slice.session}`);
  }
  return [...sums]
    .map(([key, { spent, sessions }]) => ({ key, sessions: sessions.size, ...spent }))
    .toSorted((a, b) =>
      by === "day" ? (a.key < b.key ? 1 : -1) : totalTokens(b.used) - totalTokens(a.used),
    );
}
