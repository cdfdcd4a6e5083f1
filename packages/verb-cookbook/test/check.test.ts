import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { cookbook, fileOf, FOLDER, ok, serve } from "./support.ts";

const MALFORMED = {
  "no-steps": [[], "it asserts nothing"],
  "no-expect": [[{ do: "GET /", save: { a: "id" } }], "it asserts nothing"],
  "hollow-expect": [
    [{ do: "GET /", expect: { json: {}, json_present: [], json_len_at_least: { a: 0 }, each: { a: {} } } }],
    "it asserts nothing",
  ],
  "misspelt-key": [
    [{ do: "GET /", expect: { staus: 200 } }],
    'step 1: there is no key "staus". Did you mean "status"?',
  ],
  "misplaced-key": [
    [ok("GET /"), { do: "GET /", status: 200 }],
    'step 2: there is no key "status". It belongs in "expect".',
  ],
  "text-status": [[{ do: "GET /", expect: { status: "200" } }], 'step 1: "expect.status" must be a number'],
  "bad-type": [
    [{ do: "GET /", expect: { json_type: { a: "string" } } }],
    '"expect.json_type.a" must be one of str, int',
  ],
  "bad-pattern": [[{ do: "GET /", expect: { matches: "(" } }], "Invalid regular expression"],
  "full-address": [[ok("GET http://localhost/x")], '"do" must read "METHOD /path"'],
  "two-actions": [[ok("GET /", { run: "true" })], "exactly one of"],
  "wrong-kind": [[{ run: "true", expect: { status: 200 } }], '"status" means nothing in a "run" step'],
  "outside-file": [[{ static: { file: "../x", contains_text: "a" } }], "lie inside it"],
  "no-actor": [[ok("GET /", { as: "gest" })], 'no actor "gest". Did you mean "guest"?'],
  "saved-later": [[ok("GET /{{id}}", { save: { id: "id" } })], "step 1: {{id}} has no value here"],
  "no-surface": [{ surface: "apo", steps: [ok("GET /")] }, 'no surface "apo". Did you mean "api"?'],
  "same-id": [{ id: "a-sound-one", steps: [ok("GET /")] }, `also that of ${fileOf("a-sound-one")}`],
  "cut-off": ['{\n"steps": [\n{"do": "GET /" "expect"', ":3: is not valid JSON (comma expected)"],
  "key-twice": [
    '{"steps": [{"do": "GET /", "expect": {"status": 200},\n"expect": {}}]}',
    ':2: has the key "expect" twice',
  ],
  "too-deep": ["[".repeat(100_000), "is nested over 200 levels deep"],
  "too-large": [" ".repeat(1024 * 1024 + 1), "over 1 MiB"],
};

it("names the file, the step and the cause of each problem, and lets nothing run", async () => {
  const scenarios = Object.fromEntries(Object.entries(MALFORMED).map(([name, [content]]) => [name, content]));
  const repo = cookbook(
    { ...scenarios, "a-sound-one": [ok("GET /", { as: "guest" })] },
    { actors: { guest: {} } },
  );
  repo.write({ [`${FOLDER}/surfaces.json`]: [{ id: "api" }] });
  const { exitCode, stdout } = await repo.bb("cookbook", "check");
  const linesOf = (name) => stdout.split("\n").filter((line) => line.startsWith(`${fileOf(name)}:`));
  for (const [name, [, cause]] of Object.entries(MALFORMED))
    expect(linesOf(name), name).toEqual([expect.stringContaining(cause)]);
  expect([exitCode, linesOf("a-sound-one")]).toEqual([1, []]);

  const { base, seen } = await serve(() => ({}));
  expect([(await repo.run(base)).exitCode, seen]).toEqual([2, []]);
});

it("checks the persona too", async () => {
  const repo = cookbook(
    { a: [ok("GET /")] },
    { base: "localhost:3000", timezone: "Mars", headers: { "X-A": "{{never}}" } },
  );
  const { problems } = await repo.json("cookbook", "check");
  expect(problems.map(({ message }) => message.slice(0, 22))).toEqual([
    '"base" is not an http:',
    "there is no time zone ",
    "{{never}} has no value",
  ]);
});

it("reads a scenario as editors save it, in each short form", async () => {
  const expectations =
    '{ "json_present": "a", "json_type": { "a": "list" }, "each": { "a": { "n": 1 } }, "not_both": { "b": 1, "c": 1 }, }';
  const text = `// 备注\r\n{ "rule": "一条规则", "steps": [\r\n{ "do": "get /", "expect": ${expectations} },\r\n] }`;
  const repo = cookbook({ a: `\uFEFF${text}`, b: Buffer.from(`\uFEFF${text}`, "utf16le") });
  const { base } = await serve(() => ({ a: [{ n: 1 }], b: 1 }));
  const { scenarios } = await repo.run(base);
  expect(scenarios).toMatchObject(
    [0, 1].map(() => ({ rule: ["一条规则"], steps: [{ line: 3, state: "passed" }] })),
  );
});

it("follows no link to a scenario", async () => {
  const repo = cookbook({ a: [ok("GET /")] });
  fs.symlinkSync(path.join(repo.home, ".gitconfig"), path.join(repo.root, fileOf("b")));
  expect((await repo.json("cookbook", "check")).problems).toMatchObject([
    { message: expect.stringContaining("is a link") },
  ]);
});

it("starts a corpus that runs, and never overwrites one", async () => {
  const repo = cookbook({});
  const { base } = await serve(() => ({}));
  expect((await repo.json("cookbook", "init")).error.message).toContain("exists already");
  await repo.bb("cookbook", "init", "--persona", "admin", "--base", base);
  expect((await repo.json("cookbook", "run")).error.message).toBe("There are several personas: admin, user.");
  expect(await repo.json("cookbook", "run", "--persona", "admin")).toMatchObject({ exitCode: 0, passed: 1 });
});
