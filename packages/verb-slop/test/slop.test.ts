import fs from "node:fs";
import { testRepo } from "@bundlebox/testkit";
import { describe, expect, it } from "vitest";
import { findSlop, withoutSlop } from "../src/review.ts";
import { RULES } from "../src/rules.ts";

/** For each rule: a hit, what it becomes, and a near miss. */
const CASES = {
  "filler-opener": [
    "It’s worth noting that the cache is cold.",
    "The cache is cold.",
    "The two are basically, if not quite, equal.",
  ],
  announcement: [
    "Let me take a look at the parser. It drops a line.",
    "It drops a line.",
    "I will look at `parse` in 2 days.",
  ],
  "closing-recap": [
    "In summary, it passes.\n\nHope this helps!\n",
    "It passes.\n",
    "In summary mode, it prints one line.",
  ],
  intensifier: [
    "Really slow tests are a very bad sign.",
    "Slow tests are a bad sign.",
    "It is not very fast on the very first run.",
  ],
  "long-form": [
    "In order to run it, utilize\nthe flag.",
    "To run it, use\nthe flag.",
    "Put them in order. Call utilize.js.",
  ],
  flattery: ["Great question! Sure, it does.", "It does.", "A good point of entry is main."],
  emoji: ["## 🚀 Install 👩‍💻\n", "## Install\n", "© 2026, #1 → done™"],
  uncounted: ["I changed several test files.", undefined, "I changed 3 files."],
  pointer: ["See the diff for details.", undefined, "See `a.js:3` for the loop."],
  "unproven-claim": ["It should work now.", undefined, "You should restart it."],
  "vague-subject": ["This is a cache.", undefined, "This cache is cold, and\nthis is why."],
  "hedge-stack": ["It might possibly fail.", undefined, "It might fail."],
  "empty-superlative": ["A robust parser.", undefined, "Test its robustness."],
  "not-only": ["It is not only small but also quick.", undefined, "It is not only small. But it also fails."],
  "dash-chain": ["a — b — c — d", undefined, "a — b — c\nd — e"],
};

const rulesIn = (text: string) => findSlop(text).map(({ rule }) => rule);

it("has a case for each of the fifteen rules", () => {
  expect(RULES.map(({ id }) => id)).toEqual(Object.keys(CASES));
});

describe.for(Object.entries(CASES))("%s", ([id, [hit, fixed, miss]]) => {
  it("finds its hit and not its near miss, and rewrites only if it may", () => {
    expect([rulesIn(hit).includes(id), rulesIn(miss)]).toEqual([true, []]);
    expect(withoutSlop(hit)).toBe(fixed ?? hit);
    for (const end of ["\r\n", "\r"])
      expect(withoutSlop(hit.replaceAll("\n", end))).toBe((fixed ?? hit).replaceAll("\n", end));
  });

  it("leaves code, quotations and front matter alone", () => {
    const line = hit.replaceAll("\n", " ").trim();
    const places = [
      `~~~\n${hit}\n~~~`,
      `    ${line}`,
      `\`${line}\``,
      `> ${line}`,
      `She wrote "${line}"`,
      `“${line}”`,
      `---\na: ${line}\n---\n`,
    ];
    expect(places.filter((text) => findSlop(text).length > 0 || withoutSlop(text) !== text)).toEqual([]);
  });
});

it.for([
  "It is a very old bug.",
  "| linux | ✅ |",
  "Let me explain why we must never delete the database.",
  "🐢 means slow",
  "Keep the rows in order to the end.",
  "See [really good].\n\n[really good]: a.md",
  "Press <kbd>utilize</kbd> or <q>really go</q>.",
  "„really good“ 「really good」 'really\nvery good'",
  'The 6" pipe is "really very long".',
  "[docs](https://example.com/utilize) and [more](./in order to.md)".replaceAll(" order ", "-order-"),
])("makes no rewrite that could change the sense of: %s", (text) => {
  expect(withoutSlop(text)).toBe(text);
});

it("keeps the case of a name that comes to open a sentence", () => {
  expect(withoutSlop("Basically, os.path is used. Honestly, iPhone builds fail.")).toBe(
    "os.path is used. iPhone builds fail.",
  );
});

describe("the commands", () => {
  const project = (files) => testRepo(files, { plugins: [`${import.meta.dirname}/..`] });

  it("exit 1 on a hit, and fix only with --apply, keeping the BOM", async () => {
    const repo = project({ "a.md": "\uFEFF# Notes\r\n\r\nBasically, it should work.\r\n" });
    const text = () => fs.readFileSync(`${repo.root}/a.md`, "utf8");
    expect(await repo.bb("slop", "a.md")).toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(/a\.md:3 +filler-opener/),
    });
    await repo.bb("slop", "fix", "a.md");
    expect(text()).toContain("Basically");
    expect((await repo.bb("slop", "fix", "a.md", "--apply")).stdout).toContain("1 fix made; 1 left");
    expect(text()).toBe("\uFEFF# Notes\r\n\r\nIt should work.\r\n");
    repo.stdin = "It passes.";
    expect((await repo.bb("slop", "-")).exitCode).toBe(0);
  });

  it.for([
    ...["Dockerfile", "CMakeLists.txt", "a.mdx"].map((file) => [
      file,
      "utilize a",
      /not a Markdown or text file/,
    ]),
    ["a.js", "// very slow", /not a Markdown or text file/],
    ["a.md", Buffer.from("very caf\xE9", "latin1"), /not saved as UTF-8/],
    ["a.md", "a ".repeat(600_000), /over 256 KiB/],
    ["a.md", `\n${"> ".repeat(6000)}`, /a\.md:2: the line is over/],
    ["a.md", null, /cannot be read/],
  ] as const)("refuse to rewrite what they could damage (%#)", async ([file, content, message]) => {
    const result = await project({ [file]: content }).bb("slop", "fix", file, "--apply");
    expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(message) });
  });

  it.for(["\n", "\r\n", "\r"])("give the same lines for the line end %j", async (end) => {
    const lines = ["---", "a: very odd", "---", ...Array(2000).fill("Words."), "", "Basically, it passes."];
    const { stdout } = await project({ "a.md": lines.join(end) }).bb("slop", "a.md", "--json");
    expect(JSON.parse(stdout).hits).toMatchObject([{ rule: "filler-opener", line: 2005 }]);
  });

  it("clean the text that other plugins write", async () => {
    const { hooks } = await project({}).host();
    expect(await hooks.waterfall("outgoingText", 'Basically, fix "a very slow test".', {})).toBe(
      'Fix "a very slow test".',
    );
  });
});
