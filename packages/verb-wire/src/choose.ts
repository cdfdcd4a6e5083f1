// Agents read one another's files, so where a text goes decides who loads it, and how many times.

export interface Reader {
  /** What it would load, the best place first. */
  loads: string[];
  /** It can be given the text some other way. */
  hasOtherWay?: boolean;
}

/** Past this many places, trying every set of them would take too long. */
const MOST_PLACES = 14;
const COST = { missing: 10_000, twice: 1000, otherWay: 100, file: 10, rank: 0.1 };

/** The places that give each reader the text once, or as near to that as any can. `given` have it already. */
export function choosePlaces(readers: Reader[], given: string[], forbidden: string[] = []): string[] {
  const depth = Math.max(0, ...readers.map(({ loads }) => loads.length));
  const byRank = Array.from({ length: depth }, (_, rank) =>
    readers.flatMap(({ loads }) => loads[rank] ?? []),
  );
  const places = [...new Set(byRank.flat())]
    .filter((place) => !forbidden.includes(place) && !given.includes(place))
    .slice(0, MOST_PLACES);
  const costOf = (chosen: string[]): number =>
    readers.reduce((sum, { loads, hasOtherWay }) => {
      const loaded = chosen.filter((place) => loads.includes(place));
      if (!loaded[0]) return sum + (hasOtherWay ? COST.otherWay : COST.missing);
      return sum + (loaded.length - 1) * COST.twice + loads.indexOf(loaded[0]) * COST.rank;
    }, chosen.length * COST.file);

  let best = { chosen: given, cost: costOf(given) };
  for (let set = 1; set < 2 ** places.length; set++) {
    const chosen = [...given, ...places.filter((_, at) => set & (1 << at))];
    const cost = costOf(chosen);
    if (cost < best.cost) best = { chosen, cost };
  }
  return best.chosen;
}
