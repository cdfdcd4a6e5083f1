import { expect, it } from "vitest";
import { bbRepo } from "../support/bb.ts";
import { MODEL, read, shell, writeSession } from "../support/claude-session.ts";

const LOG = Array.from({ length: 800 }, (_, n) => `compiled src/part_${n}.js`).join("\n");
/** Dollars for a token; the config takes them by the million. */
const [WRITE, READ, OUTPUT] = [10e-6, 1e-6, 50e-6];
const PRICES = { [MODEL]: { input: 8, cache_write: 10, cache_read: 1, output: 50 } };
const PROMPT_TOKENS = 21_010;

async function replayed(steps: unknown[]) {
  const repo = bbRepo({ ".bundlebox/config.json": { tokens: { prices: PRICES } } });
  writeSession(repo, "one", steps);
  return repo.json("sieve", "replay");
}

it("prices a cut once as a cache write, then as cache reads until a compaction", async () => {
  const { tools, gain, billed } = await replayed([shell("make", LOG), {}, {}, {}, { compaction: true }, {}]);
  const [{ before, after }] = tools;
  expect(tools).toMatchObject([{ tool: "Bash", cuts: 1, missed: 0 }]);
  expect(after / before).toBeCloseTo(100 / 800, 1);
  expect(billed.tokens).toBe(5 * (PROMPT_TOKENS + 100));
  expect(gain.never).toEqual({
    tokens: 3 * (before - after),
    usd: expect.closeTo((before - after) * (WRITE + 2 * READ), 9),
  });
  expect(gain.whenMissed).toEqual(gain.never);
  expect(gain.always.usd).toBeCloseTo(
    -((after + 100) * (WRITE + 2 * READ) + PROMPT_TOKENS * READ + 100 * OUTPUT),
    9,
  );
});

it("counts a loss where the agent went on to use what would have been cut", async () => {
  const { tools, gain } = await replayed([shell("make", LOG), read("/repo/src/part_400.js"), {}]);
  expect(tools[0].missed).toBe(1);
  expect(gain.whenMissed).toEqual(gain.always);
  expect(gain.whenMissed.usd).toBeLessThan(0);
});

it.for([
  ["kept", [shell("make", LOG), read("src/part_799.js")]],
  ["known before", ["Look at part_400.js.", shell("make", LOG), read("src/part_400.js")]],
  ["shown again", [shell("make", LOG), shell("ls", "part_400.js"), read("src/part_400.js")]],
])("misses no name that was %s", async ([, steps]) => {
  expect((await replayed(steps)).tools).toMatchObject([{ cuts: 1, missed: 0 }]);
});

it("claims nothing for what the real sieve would leave", async () => {
  const report = await replayed([
    read("build.log", LOG),
    shell("make | sort", LOG),
    { ...shell("make", LOG), isError: true },
    { tool: "Agent", input: {}, result: LOG },
    shell("make", `${LOG}\n[bundlebox sieve: 9 lines left out.]`),
    {},
  ]);
  expect(report).toMatchObject({ outputs: 5, tools: [], gain: { never: { tokens: 0, usd: 0 } } });
});

it("leaves unknown what it cannot price, or has no session for", async () => {
  const { gain } = await replayed([shell("make", LOG), { model: "home-made" }]);
  expect([gain.never.usd, gain.never.tokens > 0]).toEqual([null, true]);
  expect(await bbRepo({ "a.txt": "" }).json("sieve", "replay")).toMatchObject({ gain: null, billed: null });
});
