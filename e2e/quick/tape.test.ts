import fs from "node:fs";
import path from "node:path";
import { openConversations, openTape } from "@bundlebox/lib-turn";
import { describe, expect, it } from "vitest";
import { bbRepo } from "../support/bb.ts";
import { CALC, FIX } from "../support/calc.ts";

const USED = { input: 1, cacheRead: 20, cacheWrite: 300, output: 4 };

async function taped() {
  const repo = bbRepo({ "package.json": {}, ...CALC });
  const host = await repo.host();
  const tape = await openTape(host, "terminal:main");
  await tape.append(
    { kind: "message", role: "user", text: "Why is the 发票 wrong? \u001B[31m\u0085" },
    { kind: "step", agent: "builtin", model: "m", used: USED, ms: 0 },
    { kind: "tool-call", call: "a", tool: "shell", input: { command: "npm test" }, by: "agent" },
    { kind: "tool-result", call: "a", tool: "shell", text: `start ${"x ".repeat(10_000)}end`, isError: true },
    { kind: "message", role: "user", text: "Thanks" },
  );
  return { repo, host, tape };
}

it("lists, searches, hands off, forks and resets", async () => {
  const { repo } = await taped();
  expect((await repo.json("tape", "search", "发票")).hits).toMatchObject([{ tape: "terminal:main", id: 1 }]);
  expect((await repo.bb("tape", "show")).stdout).not.toContain("\u001B");
  await repo.bb("tape", "handoff", "found", "--summary", "It is the rounding");
  expect((await repo.bb("tape", "show")).stdout).toMatch(
    /^terminal:main\n#6 \d{4}-.* anchor found\n {2}It is the rounding\n/,
  );
  await repo.bb("tape", "fork", "trial");
  const { archive } = await repo.json("tape", "reset", "terminal:main");
  expect(fs.readFileSync(archive, "utf8")).toContain("Thanks");
  expect((await repo.json("tape", "anchors", "terminal:main")).anchors.map(({ name }) => name)).toEqual([
    "found",
    "reset",
  ]);
  expect((await repo.json("tape", "show", "trial")).entries).toMatchObject([
    { summary: "It is the rounding" },
  ]);
  expect((await repo.bb("tape", "show", "trail")).stderr).toContain('Did you mean "trial"?');
});

it("gives a conversation its own tape's tools, and a long entry in pages", async () => {
  const { host } = await taped();
  const say = async (text: string, chat = "main") =>
    (await openConversations(host).receive({ channel: "terminal", chat, text, isOperator: true })).text;
  expect(await say(",tape.search query=thanks")).toMatch(/^#5 .* message: Thanks$/);
  expect(await say(",tape.search query=thanks", "another")).toBe("Nothing matches.");
  const [, offset] = /offset=(\d+)\]$/.exec(await say(",tape.read 4"));
  expect(await say(`,tape.read id=4 offset=${offset}`)).toMatch(/x end$/);
});

describe("an export", () => {
  it("comes back whole, however it was saved, and only once", async () => {
    const { repo, tape } = await taped();
    const { stdout } = await repo.bb("tape", "export");
    const other = bbRepo({ "a.txt": "" });
    other.stdin = `\uFEFF${stdout.replaceAll("\n", "\r\n\r\n")}`;
    expect((await other.json("tape", "import", "-")).tapes).toEqual([{ name: "terminal:main", added: 5 }]);
    expect((await other.json("tape", "show", "--all")).entries).toEqual(await tape.read());

    await tape.append({ kind: "error", text: "Later" });
    const { files } = await repo.json("tape", "export", "--out", path.join(repo.home, "out"));
    expect((await other.json("tape", "import", files[0])).tapes[0].added).toBe(1);
  });

  it("changes nothing when a line is bad or the history differs", async () => {
    const { repo } = await taped();
    const lines = (await repo.bb("tape", "export")).stdout.split("\n");
    const importing = async (changed: string[]) => {
      repo.stdin = changed.join("\n");
      return (await repo.bb("tape", "import", "-")).stderr;
    };
    expect(await importing(lines.with(3, "{torn"))).toMatch(/input:4 is not JSON/);
    expect(await importing(lines.toSpliced(2, 1))).toMatch(/is entry 3 of terminal:main, where 2 should be/);
    expect(await importing(lines.map((line) => line.replace('"text":"Thanks"', '"text":1')))).toMatch(
      /no valid "text"/,
    );
    expect(await importing(lines.map((line) => line.replace(/"time":"\d+/, '"time":"2001')))).toMatch(
      /another history/,
    );
    expect((await repo.json("tape", "list")).tapes).toMatchObject([{ entries: 5 }]);
  });

  it("gives a trace for each turn", async () => {
    const { repo } = await taped();
    const lines = (await repo.bb("tape", "export", "--format", "otlp")).stdout.trim().split("\n");
    const [[root, step, tool], second] = lines.map(
      (line) => JSON.parse(line).resourceSpans[0].scopeSpans[0].spans,
    );
    expect(root).toMatchObject({
      traceId: expect.stringMatching(/^[\da-f]{32}$/),
      startTimeUnixNano: expect.stringMatching(/^\d{19}$/),
    });
    expect(step.attributes).toContainEqual({ key: "gen_ai.usage.input_tokens", value: { intValue: "321" } });
    expect(tool).toMatchObject({
      name: "execute_tool shell",
      parentSpanId: root.spanId,
      traceId: root.traceId,
      status: { code: 2 },
    });
    expect(second[0].traceId).not.toBe(root.traceId);
  });
});

it("is still numbered and found after the ledger is pruned", async () => {
  const { repo, host } = await taped();
  await new Promise((resolve) => setTimeout(resolve, 5));
  const cut = new Date().toISOString();
  await (await openTape(host, "kept")).append({ kind: "message", role: "user", text: "Thanks again" });
  expect((await repo.bb("ledger", "prune", "--before", cut, "--apply")).exitCode).toBe(0);
  expect((await repo.json("tape", "search", "thanks")).hits).toMatchObject([{ tape: "kept", id: 1 }]);
});

it("holds the prompt of a lane whose agent keeps no transcript", async () => {
  const repo = bbRepo({ "package.json": {}, ...CALC });
  const { lane } = await repo.work(FIX);
  expect((await repo.json("tape", "show", lane.id)).entries.slice(0, 2)).toMatchObject([
    { kind: "anchor", name: "attempt-1" },
    { role: "user", text: expect.stringContaining("Make add return the sum") },
  ]);
});
