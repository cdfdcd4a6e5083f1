import type { Unit } from "@bundlebox/core";

export interface Capacity {
  /** Paid once for each lane, however many units it holds. */
  overhead: number;
  minTokens: number;
  maxTokens: number;
}

export interface Pack {
  units: Unit[];
  files: Set<string>;
  projected: number;
}

export function sharesFile(a: Pack, b: Pack): boolean {
  return [...a.files].some((file) => b.files.has(file));
}

/** Units that touch the same file go together first. Then small lanes merge, since each pays the overhead. */
export function packUnits(units: Unit[], { overhead, minTokens, maxTokens }: Capacity): Pack[] {
  const fitTogether = (a: Pack, b: Pack): boolean => a.projected + b.projected - overhead <= maxTokens;
  const join = (into: Pack, other: Pack): void => {
    into.units.push(...other.units);
    for (const file of other.files) into.files.add(file);
    into.projected += other.projected - overhead;
  };
  const gather = (packs: Pack[], belongs: (lane: Pack, next: Pack) => boolean): Pack[] => {
    const lanes: Pack[] = [];
    for (const pack of packs) {
      const home = lanes.find((lane) => belongs(lane, pack) && fitTogether(lane, pack));
      if (home) join(home, pack);
      else lanes.push(pack);
    }
    return lanes;
  };

  const singles = units.map((unit) => ({
    units: [unit],
    files: new Set(unit.scope),
    projected: unit.projected,
  }));
  const byAffinity = gather(
    singles.toSorted((a, b) => b.projected - a.projected),
    sharesFile,
  );
  const merged = gather(
    byAffinity.toSorted((a, b) => a.projected - b.projected),
    (lane, next) => lane.projected < minTokens && next.projected < minTokens,
  );
  const firstOf = (pack: Pack): number => Math.min(...pack.units.map((unit) => units.indexOf(unit)));
  for (const pack of merged) pack.units.sort((a, b) => units.indexOf(a) - units.indexOf(b));
  return merged.toSorted((a, b) => firstOf(a) - firstOf(b));
}

/** The wave of each pack, from 1. Two that share a file never share a wave. */
export function assignWaves(packs: Pack[], maxParallel: number): number[] {
  const waves: Pack[][] = [];
  return packs.map((pack) => {
    const open = waves.findIndex(
      (wave) => wave.length < maxParallel && !wave.some((other) => sharesFile(pack, other)),
    );
    if (open < 0) return waves.push([pack]);
    waves[open]?.push(pack);
    return open + 1;
  });
}
