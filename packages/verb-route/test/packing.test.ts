import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { assignWaves, packUnits, sharesFile } from "../src/packing.ts";

const capacity = { overhead: 10, minTokens: 50, maxTokens: 100 };
const unit = (id: string, projected: number, ...scope: string[]) => ({ id, projected, scope });
const idsOf = (packs) => packs.map(({ units }) => units.map(({ id }) => id).join("+"));

describe("packing", () => {
  it("puts units that share a file together before others, and pays the overhead once", () => {
    const packs = packUnits([unit("a", 55, "x"), unit("b", 55, "y"), unit("c", 55, "x")], capacity);
    expect(idsOf(packs)).toEqual(["a+c", "b"]);
    expect(packs[0].projected).toBe(100);
  });

  it("merges small lanes", () => {
    expect(idsOf(packUnits([unit("a", 20, "x"), unit("b", 20, "y"), unit("c", 60, "z")], capacity))).toEqual([
      "a+b",
      "c",
    ]);
  });

  it("places every unit once, overfills no lane, and keeps conflicts in separate waves", () => {
    const units = fc.array(fc.tuple(fc.integer({ min: 10, max: 130 }), fc.subarray(["w", "x", "y", "z"])), {
      maxLength: 12,
    });
    fc.assert(
      fc.property(units, fc.integer({ min: 1, max: 4 }), (sizes, maxParallel) => {
        const packs = packUnits(
          sizes.map(([size, scope], at) => unit(String(at), size, ...scope)),
          capacity,
        );
        expect(
          packs.flatMap((pack) => pack.units.map(({ id }) => Number(id))).toSorted((a, b) => a - b),
        ).toEqual([...sizes.keys()]);
        expect(packs.filter((pack) => pack.units.length > 1 && pack.projected > 100)).toEqual([]);

        const waves = assignWaves(packs, maxParallel);
        for (const [at, pack] of packs.entries()) {
          const beside = packs.filter((other, otherAt) => other !== pack && waves[otherAt] === waves[at]);
          expect(beside.length).toBeLessThan(maxParallel);
          expect(beside.some((other) => sharesFile(pack, other))).toBe(false);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
