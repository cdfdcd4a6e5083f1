import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { bbRepo } from "../support/bb.ts";

const SUITE = ".bundlebox/bench.json";
const padding = (name: string) =>
  Array.from({ length: 150 }, (_, at) => `export const ${name}${at} = ${at};\n`).join("");
const dates = (zone: string) =>
  `${padding("before")}export function parseDate(text) {\n  return new Date(text + "${zone}");\n}\n${padding("after")}`;

function history() {
  const repo = bbRepo({
    "src/dates.js": dates(""),
    "src/other.js": padding("other"),
    "README.md": "Dates\n",
  });
  const before = repo.git("rev-parse", "HEAD");
  repo.commit(
    { "src/dates.js": dates("Z"), "test/dates.test.js": "", "README.md": "Dates, in UTC\n" },
    "Fix parseDate reading local time\n\nSigned-off-by: Test <test@example.com>",
  );
  repo.commit({ "src/other.js": padding("another") }, "Rename the other constants");
  repo.commit({ "README.md": "Dates in UTC\n" }, "Fix the wording of the README");
  return { repo, before };
}

describe("bench on your own repository", () => {
  it("makes tasks of past fixes to source, and never loses an earlier suite", async () => {
    const { repo, before } = history();
    expect((await repo.json("bench", "init", "--from-git")).tasks).toEqual([
      {
        id: expect.any(String),
        task: "Fix parseDate reading local time",
        commit: before,
        files: { "src/dates.js": [[152, 152]] },
      },
    ]);
    const written = fs.readFileSync(path.join(repo.root, SUITE), "utf8");
    expect((await repo.json("bench", "init")).error.message).toContain("already exists");
    expect(fs.readFileSync((await repo.json("bench", "init", "--force")).backup, "utf8")).toBe(written);
  });

  it("runs both arms at the commit before the fix, and shows the same again", async () => {
    const { repo } = history();
    await repo.bb("bench", "init", "--from-git");
    const { tasks, arms } = await repo.json("bench", "run");
    expect(tasks).toMatchObject([{ grep: { found: true, reads: 1 }, packed: { found: true, reads: 0 } }]);
    expect(await repo.json("bench", "show")).toMatchObject({ tasks, arms });
  });

  it("charges the packed arm for what it reads beyond the brief, and credits it with no line that it did not see", async () => {
    const { repo } = history();
    const task = "parseDate reads local time";
    const tasks = [
      { task, files: { "src/dates.js": [[152, 152]] } },
      { task, files: { "src/dates.js": [[1, 303]] } },
      { task, files: { "src/other.js": [[150, 150]] } },
    ];
    repo.write({ [SUITE]: `\uFEFF// mine\r\n${JSON.stringify({ tasks })}` });
    const [near, wide, elsewhere] = (await repo.json("bench", "run", "--budget", "500")).tasks;
    expect(wide.packed.reads).toBeGreaterThan(0);
    expect(wide.packed.tokens).toBeGreaterThan(near.packed.tokens + 500);
    expect([elsewhere.packed.found, elsewhere.grep.found]).toEqual([false, false]);
  });

  it("greps alike for a task that is pasted with colours or decomposed accents", async () => {
    const texts = ["The café menu", "The cafe\u0301 menu", "\u001B[31mThe café menu\u001B[0m"];
    const tasks = texts.map((task) => ({ task, files: ["a.js"] }));
    const repo = bbRepo({ "a.js": "// café\n", [SUITE]: JSON.stringify({ tasks }) });
    const [plain, ...pasted] = (await repo.json("bench", "run")).tasks.map(({ grep }) => grep);
    expect(plain.found).toBe(true);
    expect(pasted).toEqual([plain, plain]);
  });

  it.for([
    [undefined, "There is no .bundlebox/bench.json"],
    ["{\n[", "bench.json:2 is not valid JSON"],
    ['{ "tasks": [] }', 'has no list of "tasks"'],
    ['{ "tasks": [{ "task": "x", "file": [] }] }', 'unknown key "file"'],
    ['{ "tasks": [{ "task": "x", "files": { "a": [[9, 1]] } }] }', "not [first, last]"],
    ['{ "tasks": [{ "task": "x", "files": ["gone.js"] }] }', "names gone.js"],
    ['{ "tasks": [{ "task": "x", "files": ["a.js"], "commit": "--all" }] }', "this clone lacks"],
  ])("names what is wrong with the suite %j", async ([text, message]) => {
    const repo = bbRepo({ "a.js": "", ...(text && { [SUITE]: text }) });
    expect(await repo.json("bench", "run")).toMatchObject({
      exitCode: 2,
      error: { message: expect.stringContaining(message) },
    });
  });
});
