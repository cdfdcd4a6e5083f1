import { loadPrices } from "@bundlebox/lib-usage";
import { describe, expect, it } from "vitest";
import { estimate } from "../src/estimate.ts";

// Dollars for one token, so that the sums can be followed by eye.
const prices = loadPrices({
  tokens: { prices: { m: { input: 4e6, cache_write: 5e6, cache_read: 1e6, output: 20e6 } } },
});
const USED = { input: 0, cacheRead: 1000, cacheWrite: 10, output: 10 };
const TURN = { tokens: 1020, usd: 1250 };
const ZERO = { low: { tokens: 0, usd: 0 }, high: { tokens: 0, usd: 0 } };

const read = (path: string) => ({ kind: "read", path });
const shell = (command: string) => ({ kind: "shell", command });
const edit = (path: string) => ({ kind: "edit", paths: [path] });

/** Step n replies at second 10n + 10, and its call's result comes two seconds later. */
function session(steps: ([call?: object, result?: string] | "compaction")[], more = {}) {
  return steps.flatMap((step, at) => {
    const time = (at + 1) * 10_000;
    if (step === "compaction") return { type: "compaction", time, ...more };
    const [call, text = ""] = step;
    const reply = { type: "reply", time, model: "m", used: USED, ...more };
    if (!call) return reply;
    const id = String(at);
    return [
      reply,
      { type: "tool-call", time, id, tool: "t", call, input: {}, ...more },
      { type: "tool-result", time: time + 2000, id, text, isError: false, ...more },
    ];
  });
}

const answer = (step: number, event: string, reply: string, characters: number, replaced?: number) => ({
  at: new Date((step + 1) * 10_000 + 1000).toISOString(),
  event,
  reply,
  characters,
  replaced,
});
const partsOf = (activity, answers = [], more = {}) =>
  estimate({ activity, answers, isWired: true, ...more }, prices);
const exactly = (tokens: number, usd: number) => ({ low: { tokens, usd }, high: { tokens, usd } });

it("charges wiring on every call, sub-agents' too, and nothing without it", () => {
  const activity = [...session([[], []]), ...session([[]], { actor: "sub" })];
  expect(partsOf(activity).wiring.high).toEqual({ tokens: -300, usd: -100 * (5 + 1 + 5) });
  expect(partsOf(activity, [], { isWired: false }).wiring).toEqual(ZERO);
});

describe("a map", () => {
  const map = { type: "context", time: 1000, text: "bundlebox map: places\nsrc/a.js:1-9 f" };
  const told = [answer(-1, "prompt", "context", 400)];

  it("is paid for on each call until a compaction", () => {
    expect(partsOf([map, ...session([[], [], "compaction", []])], told).maps).toEqual(exactly(-200, -600));
  });

  it("may have spared a search, only if the agent edited a file that it named", () => {
    const maps = (file: string) => partsOf([map, ...session([[read(file)], [edit(file)]])], told).maps;
    expect(maps("/repo/src/a.js")).toEqual({
      low: { tokens: -200, usd: -600 },
      high: { tokens: TURN.tokens - 200, usd: TURN.usd - 600 },
    });
    expect(maps("/repo/websrc/a.js")).toEqual(exactly(-200, -600));
  });
});

describe("a guard", () => {
  const refusal = [answer(0, "before-tool", "refuse", 200, 4200)];
  const guards = (...later) =>
    partsOf(session([[read("src/a.js"), "bundlebox: no"], ...later]), refusal).guards;

  it("saves what it withheld, less its own words, on every later call", () => {
    expect(guards([edit("src/a.js")], [])).toEqual(exactly(2000, 6000));
  });

  it("costs a turn and its words when the agent insists", () => {
    const insisted = guards([shell("cat src/a.js"), "x".repeat(4200)], []);
    expect(insisted).toEqual(exactly(2000 - TURN.tokens - 1050, 6000 - TURN.usd - 5250));
  });

  it("is blamed for another read at the low end only", () => {
    const { low, high } = guards([read("src/b.js"), "x".repeat(400)], []);
    expect([low.tokens, high.tokens]).toEqual([2000 - TURN.tokens - 100, 2000]);
  });

  it("that sends the agent back saves nothing", () => {
    const parts = partsOf(session([[], [shell("npm test")], [], []]), [answer(0, "stop", "refuse", 100)]);
    expect([parts.guards.low.tokens, parts.guards.high.tokens]).toEqual([-2 * TURN.tokens, -TURN.tokens]);
  });
});

describe("the sieve", () => {
  const cut = [answer(0, "after-tool", "replace", 2000, 3_400_000)];
  const sieve = (...later) =>
    partsOf(session([[shell("seq 500000"), "[bundlebox sieve]"], ...later]), cut).sieve;

  it("is credited only with what the agent would have been shown", () => {
    expect(sieve([])).toEqual(exactly(7000, 35_000));
  });

  it("loses what the agent fetches back, however much later", () => {
    const back = [read("/r/.bundlebox/var/sieve/1.txt"), "x".repeat(400_000)];
    expect(sieve([], [], [], back, []).high.tokens).toBe(5 * 7000 - TURN.tokens - 100_000);
  });

  it("has no part in output that a pipe cut", () => {
    expect(partsOf(session([[shell("cat n.txt | head -3"), "1\n2\n3\n"], []])).sieve).toEqual(ZERO);
  });
});

describe("a lane", () => {
  const lane = (start?: object) =>
    partsOf(session([[], []]), [], { lane: { brief: "x".repeat(400), start } });

  it("pays for its brief, and is credited with a lean start that its first call shows", () => {
    expect(lane({ default: 5000, lean: 1000 })).toMatchObject({
      briefs: exactly(-200, -600),
      lean: exactly(8000, 24_000),
    });
  });

  it("gets no credit for a start that was not probed, or was not lean", () => {
    expect([lane().lean, lane({ default: 900, lean: 300 }).lean]).toEqual([ZERO, ZERO]);
  });
});

it("gives tokens and no price for an unknown model", () => {
  expect(partsOf(session([[]], { model: "house" })).wiring.high).toEqual({ tokens: -100, usd: null });
});
