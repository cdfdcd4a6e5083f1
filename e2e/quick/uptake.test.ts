import { writeFiles } from "@bundlebox/testkit";
import { describe, expect, it } from "vitest";
import { bbRepo } from "../support/bb.ts";
import { grep, read, shell, writeSession } from "../support/claude-session.ts";

const MAP = {
  context: "bundlebox map: the likeliest places.\n- src/a.js: 1-9 add\n- my dir/b.js\nTests: test/a.js",
};
const REFUSED = { isError: true, result: "bundlebox: a.js is unchanged. If you need it, repeat this call." };
const CUT =
  "1\n[bundlebox sieve: 9 lines left out. The whole is in /repo/.bundlebox/var/sieve/abc123.txt]\n11";

async function wiredRepo(agents = "claude") {
  const repo = bbRepo({ "src/a.js": "exports.add = (a, b) => a + b;\n" });
  await repo.bb("wire", "--agents", agents, "--apply");
  return repo;
}
const partsOf = ({ parts }) => Object.fromEntries(parts.map((each) => [each.part, each]));

it("tells what was used from what was done instead", async () => {
  const repo = await wiredRepo();
  // Each case gives "taken/chances" for every part that had a chance.
  const cases = {
    followed: [
      ["Fix add", MAP, shell("ls"), read(`${repo.root}/src/a.js`)],
      { map: "1/1", mcp: "0/1", cli: "0/1" },
    ],
    spaced: [
      [MAP, "Fix add", shell("cd 'my dir' && sed -n 1,5p b.js")],
      { map: "1/1", mcp: "0/1", cli: "0/1" },
    ],
    elsewhere: [["Fix add", MAP, read("/lib/extra.js")], { map: "0/1", mcp: "0/1" }],
    searched: [["Fix add", MAP, grep("add"), read("src/a.js")], { map: "0/1", lookups: "0/1", mcp: "0/1" }],
    movedOn: [["Fix add", MAP, {}, "Thanks", read("src/a.js")], { mcp: "0/1" }],
    mcp: [[{ tool: "mcp__bundlebox__bb_pinpoint", input: {} }], { pinpoint: "1/1", mcp: "1/1" }],
    cli: [
      [shell("rg add\nCI=1 npx bb --json arc lookup add | head")],
      { lookups: "1/1", mcp: "0/1", cli: "1/1" },
    ],
    mentioned: [
      [
        shell("echo 'bb pinpoint' | grep bb > out.txt; cat <<E\nbb scan\nE"),
        shell("echo ${"),
        shell("BB=bin/bb.js; GREP=/bin/grep"),
      ],
      { mcp: "0/1", cli: "0/1" },
    ],
    wandered: [
      [shell("cat a.js b.js 2>/dev/null; head -n 5 c.js"), read("d.js"), read("e.js")],
      { pinpoint: "0/1", mcp: "0/1", cli: "0/1" },
    ],
    few: [
      [shell("cat a.js b.js > c.js; sed -i s/a/b/ f.js"), read("d.js"), read("e.js")],
      { mcp: "0/1", cli: "0/1" },
    ],
    guards: [
      [
        { ...read("a.js"), ...REFUSED },
        read("a.js"),
        { ...read("b.js"), ...REFUSED },
        read("notes.md", REFUSED.result),
      ],
      { guards: "1/2", mcp: "0/1" },
    ],
    wentBack: [
      [shell("make", CUT), read("/repo/.bundlebox/var/sieve/abc123.txt")],
      { sieve: "0/1", mcp: "0/1", cli: "0/1" },
    ],
    chat: [["Hello", {}], {}],
  };
  for (const [id, [steps]] of Object.entries(cases)) writeSession(repo, id, steps);

  const { sessions } = await repo.json("uptake", "sessions");
  const seen = sessions.map(({ id, parts }) => {
    const had = Object.entries(parts).filter(([, { chances }]) => chances > 0);
    return [id, Object.fromEntries(had.map(([part, { taken, chances }]) => [part, `${taken}/${chances}`]))];
  });
  expect(Object.fromEntries(seen)).toEqual(
    Object.fromEntries(Object.entries(cases).map(([id, [, parts]]) => [id, parts])),
  );
  expect(partsOf(await repo.json("uptake"))).toMatchObject({
    map: { share: 0.5, instead: { "began at another file": 1, "began with a search": 1 } },
    pinpoint: { share: 0.5, instead: { "files opened": 5 } },
    sieve: { state: "measured", share: 0 },
  });
});

describe("what cannot be seen is never 0%", () => {
  it("in a session from before wiring, a deleted transcript, or an agent that keeps none", async () => {
    const repo = await wiredRepo("claude,cursor");
    writeSession(repo, "before", [grep("add")], Date.now() - 3_600_000);
    const gone = writeSession(repo, "gone", [grep("add")]);
    await repo.bb("session", "list");
    writeFiles(repo.home, { [gone]: null });
    // Wiring again must not make the sessions since the first time look unwired.
    await repo.bb("wire", "--agents", "codex", "--apply");

    const report = await repo.json("uptake");
    expect(report.agents).toEqual([
      { agent: "claude", isWired: true, sessions: { observed: 0, unwired: 1, unobservable: 1 } },
      { agent: "codex", isWired: true, sessions: { observed: 0, unwired: 0, unobservable: 0 } },
      { agent: "cursor", isWired: true, sessions: null },
    ]);
    expect(new Set(report.parts.map(({ state, share }) => `${state} ${share}`))).toEqual(
      new Set(["unobservable null"]),
    );
    expect((await repo.bb("uptake")).stdout).not.toContain("%");
  });

  it("nor is a part that had no chance", async () => {
    const repo = await wiredRepo();
    writeSession(repo, "one", [read("src/a.js")]);
    expect(partsOf(await repo.json("uptake"))).toMatchObject({
      mcp: { state: "measured", share: 0 },
      cli: { state: "no-chance", share: null },
      instructions: { state: "unobservable", share: null },
    });
  });
});
