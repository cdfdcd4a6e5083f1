import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { describe, expect, it } from "vitest";
import { bbRepo } from "../support/bb.ts";
import { lacks } from "../support/needs.js";
import { inTerminal } from "../support/terminal.ts";

const ANSWERS = [
  "turn.model=openai:gpt-5",
  "lanes.max_parallel=3",
  "lanes.tiers.codex.small=a=b",
  "telegram.operators=1,2",
];
const PLUGIN = {
  name: "mine",
  bundlebox: {
    api: 1,
    config: { aaa: { size: { type: "integer", summary: "Size", default: 1, question: "How big?" } } },
  },
};

function user(files = {}) {
  const repo = bbRepo({ "a.txt": "" });
  const folder = path.join(repo.home, ".bundlebox");
  writeFiles(folder, { "plugins/mine/package.json": PLUGIN, ...files });
  return { repo, read: (file = "config.json") => fs.readFileSync(path.join(folder, file), "utf8") };
}

it.for([
  ["config.json", '\uFEFF// Mine\r\n{\r\n\t"lanes": { "model": "x", }, // Kept\r\n\t"turn": null\r\n}\r\n'],
  ["config.jsonc", Buffer.from('\uFEFF// Mine\n{ "lanes": { "model": "x" } } // Kept', "utf16le")],
  ["config.yaml", "# Mine\nturn:\nlanes:\n  model: x # Kept\n"],
])("merges into %s, and keeps its comments", async ([file, text]) => {
  const { repo, read } = user({ [file]: text });
  const before = read(file);
  await repo.bb("onboard", "set", ...ANSWERS);
  expect(read(file)).toBe(before);
  expect(await repo.bb("onboard", "set", ...ANSWERS, "--apply")).toMatchObject({ exitCode: 0 });
  expect((await repo.host()).config).toMatchObject({
    turn: { model: "openai:gpt-5" },
    lanes: { model: "x", max_parallel: 3, tiers: { "codex.small": "a=b" } },
    telegram: { operators: ["1", "2"] },
  });
  expect(read(file)).toMatch(/Mine.*Kept/s);
  expect(/[^\r]\n/.test(read(file))).toBe(!before.includes("\r\n"));
});

it("fills in a section that is null, and refuses a file that would hide the answer", async () => {
  const empty = user({ "config.json": '{ "lanes": null }' });
  await empty.repo.bb("onboard", "set", "lanes.tiers.small=x", "--apply");
  expect(JSON.parse(empty.read())).toEqual({ lanes: { tiers: { small: "x" } } });

  for (const text of ['{ "lanes": {}, "lanes": {} }', '{ "lanes": { "model": "a", "model": "b" } }']) {
    const { repo, read } = user({ "config.json": text });
    const { exitCode, stderr } = await repo.bb("onboard", "set", "lanes.model=x", "--apply");
    expect([exitCode, stderr, read()]).toEqual([2, expect.stringMatching(/has lanes\S* twice/), text]);
  }
});

it("lists a plugin's question, saves nothing of bad answers, and warns of an override", async () => {
  const { repo, read } = user();
  expect((await repo.json("onboard", "set")).questions[0]).toEqual({
    key: "aaa.size",
    question: "How big?",
    value: 1,
  });
  const set = async (...words: string[]) => (await repo.bb("onboard", "set", ...words, "--apply")).stderr;
  expect(await set("aaa.size=2", "aaa.size=big")).toContain("aaa.size must be a whole number");
  expect(await set("turn.modle=x")).toContain('Did you mean "turn.model"');
  expect(read).toThrow("ENOENT");
  await set("aaa.size=5", "--project");
  expect(await set("aaa.size=2")).toMatch(/saved, but .*repo.\.bundlebox.config\.json overrides/);
});

describe.skipIf(lacks("util-linux script"))("in a terminal", () => {
  it("asks again after a bad answer, and saves only what changed", async () => {
    const { repo, read } = user();
    const { questions } = await repo.json("onboard", "set");
    const terminal = inTerminal(repo, "onboard");
    await terminal.shows("aaa.size [1]: ");
    terminal.type("big\r");
    await terminal.shows("must be a whole number");
    terminal.type(`7${"\r".repeat(questions.length)}`);
    expect((await terminal.done).exitCode).toBe(0);
    expect(JSON.parse(read())).toEqual({ aaa: { size: 7 } });
  });

  it("saves nothing after Ctrl-C", async () => {
    const { repo, read } = user();
    const terminal = inTerminal(repo, "onboard");
    await terminal.shows("aaa.size");
    terminal.type("7\r\u0003");
    await terminal.shows("nothing was saved");
    expect(read).toThrow("ENOENT");
  });
});
