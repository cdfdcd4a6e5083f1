import { describe, expect, it } from "vitest";
import { blocksOf, windowOf } from "../src/window.ts";

const at = (clock: string, day = 10) => Date.parse(`2026-03-${day}T${clock}:00Z`);
const reply = (time: number, output: number, cacheRead = 0) => ({
  time,
  used: { input: 0, cacheRead, cacheWrite: 0, output },
});
const report = (time: number, usedPercent: number | null, resetsAt: number | null, windowMinutes = 300) => ({
  name: "plan",
  time,
  windowMinutes,
  usedPercent,
  resetsAt,
});

describe("a block", () => {
  const replies = [reply(at("10:50"), 1), reply(at("15:00"), 2), reply(at("15:20"), 4)];

  it("opens at its first reply, not on the hour, and is called an estimate", () => {
    expect(windowOf(replies, [], 0, at("15:30")).block).toEqual({
      start: "2026-03-10T10:50:00.000Z",
      resetsAt: "2026-03-10T15:50:00.000Z",
      edges: "estimated",
      tokens: 7,
    });
  });

  it("ends at a reported reset, and the next opens after that", () => {
    const reports = [report(at("11:00"), 30, at("14:00"))];
    expect(windowOf(replies.slice(0, 1), reports, 0, at("12:00")).block).toMatchObject({
      resetsAt: "2026-03-10T14:00:00.000Z",
      edges: "reported",
    });
    expect(windowOf(replies, reports, 0, at("15:30"))).toMatchObject({
      block: { start: "2026-03-10T15:00:00.000Z", tokens: 6, edges: "estimated" },
      usedPercent: null,
    });
  });

  it("leaves a reply at its very end to the next", () => {
    expect(blocksOf([reply(at("10:00"), 1), reply(at("15:00"), 1)])).toHaveLength(2);
  });
});

describe("the limit", () => {
  const now = at("12:00", 14);
  const current = reply(at("11:00", 14), 800, 1e6);
  const earlier = [100, 400, 1600].map((output, day) => reply(at("09:00", 10 + day), output));

  it.for([
    ["is unknown after two blocks", earlier.slice(1), [], 0, { state: "unknown", limit: null }],
    ["comes from three", earlier, [], 0, { limitFrom: "history", limit: 1600, usedPercent: 50 }],
    ["that is set beats history", earlier, [], 1000, { limitFrom: "set", state: "near", usedPercent: 80 }],
    ["is hit at exactly its value", [], [], 800, { state: "hit" }],
    [
      "that is reported beats one that is set",
      earlier,
      [report(now, 10, at("14:00", 14))],
      800,
      { limitFrom: "reported", state: "ok", usedPercent: 10, limit: 8000 },
    ],
    ["of a week binds too", [], [report(now, 100, at("00:00", 16), 10_080)], 1e6, { state: "hit" }],
    ["of a week lapses", [], [report(at("09:00"), 100, at("00:00", 14), 10_080)], 1e6, { state: "ok" }],
  ] as const)("%s", ([, before, reports, set, expected]) => {
    expect(windowOf([...before, current], reports, set, now)).toMatchObject(expected);
  });

  it("shows use on another device", () => {
    expect(windowOf([], [report(now, 90, at("14:00", 14))], 0, now)).toMatchObject({
      state: "near",
      block: { tokens: 0, edges: "reported" },
    });
  });
});

describe("the forecast", () => {
  const replies = [reply(at("10:00"), 4000), reply(at("11:30"), 600)];

  it("goes by the last hour", () => {
    expect(windowOf(replies, [], 5200, at("12:00"))).toMatchObject({
      tokensPerMinute: 10,
      forecast: { fullAt: "2026-03-10T13:00:00.000Z" },
    });
    expect(windowOf(replies, [], 12_800, at("12:00")).forecast).toEqual({ percentAtReset: 50, fullAt: null });
  });

  it("waits for ten minutes of use", () => {
    expect(windowOf(replies.slice(0, 1), [], 5200, at("10:09"))).toMatchObject({
      tokensPerMinute: null,
      forecast: null,
    });
  });
});
