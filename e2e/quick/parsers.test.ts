// Every parser of ours, on a good sample that is then saved in other ways or damaged at random.
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parsePolicy } from "../../packages/lib-bound/src/policy-file.ts";
import { readPytestJunit } from "../../packages/lib-checks/src/readers/junit.ts";
import { readYarnLock } from "../../packages/lib-deps/src/locks/yarn.ts";
import { parseRequirement } from "../../packages/lib-deps/src/python.ts";
import { parseJsonFile } from "../../packages/lib-form/src/json-file.ts";
import { decodeText } from "../../packages/lib-text/src/index.ts";
import { parseSince } from "../../packages/lib-usage/src/days.ts";
import { readPhases } from "../../packages/verb-bound/src/plan-file.ts";
import { parseGates } from "../../packages/verb-finish/src/gates/parse.ts";
import { readOpenApi } from "../../packages/verb-genesis/src/read/openapi.ts";
import { readProse } from "../../packages/verb-genesis/src/read/prose.ts";
import { parseHeader } from "../../packages/verb-scripts/src/header.ts";
import { readExport } from "../../packages/verb-tape/src/read-export.ts";
import { bbRepo } from "../support/bb.ts";

/** A parser, its sample, and something that its result must hold. */
const PARSERS = {
  "a gates file": [
    parseGates,
    "# Gates: totals\nOWNS: src/\n\n- [ ] G1: Rounds\n  CHECK: npm test\n  EXPECT: /pass [1-9]/\n",
    "npm test",
  ],
  "a plan": [
    (text) => readPhases(text, "PLAN.md"),
    "# Plan\n\n## Phase 1: Dates\n\nGoal: parse them\n\n- Check: `npm test`\n",
    "PHASE-001",
  ],
  "a policy": [
    (text) => parsePolicy(text, "policy.yaml"),
    'policy: { id: house, version: "1" }\ncollectors:\n  audit: { command: [npm, audit] }\nrisk_checks:\n  - { id: safe, collector: audit }\nbudgets:\n  attempts: { hard_limit: 2 }\n',
    "audit",
  ],
  "a PRD": [
    readProse,
    "# Notes\n\n## Notes\n\n- `POST /notes` returns 201.\n- A title must not be empty, or it returns 400.\n\n| Route | Status |\n|---|---|\n| `GET /notes/:id` | 200 |\n",
    "/notes",
  ],
  "an OpenAPI file": [
    (text) => readOpenApi("api.yaml", text),
    'openapi: 3.0.0\ninfo: { title: Notes }\npaths:\n  /notes:\n    post:\n      parameters:\n        - { name: q, in: query, schema: { type: string } }\n      responses:\n        "201": { description: Made }\n',
    "/notes",
  ],
  "a JSON form": [parseJsonFile, '{\n  // A note\n  "gears": [{ "name": "g", },],\n}\n', "gears"],
  "a script's header": [
    parseHeader,
    '#!/bin/sh\n# @tag ship\n# @needs git, "my file"\n# @safe true\n',
    "my file",
  ],
  "a yarn lockfile": [
    readYarnLock,
    '# yarn lockfile v1\n\n"a@^1.0.0", a@1:\n  version "1.2.0"\n  dependencies:\n    b "^2"\n',
    "a@^1.0.0",
  ],
  "a Python requirement": [
    (text) => parseRequirement(text.trim()),
    'Flask[async] >=2.0 ; python_version > "3.8"\n',
    "2.0",
  ],
  "a JUnit report": [
    readPytestJunit,
    '<testsuites><testsuite>\n<testcase classname="t" name="adds" file="t.py">\n<failure message="no">no</failure>\n</testcase>\n</testsuite></testsuites>\n',
    "adds",
  ],
  "a span of time": [(text) => parseSince(text.trim(), "--since", 1e12), "7d\n", "999395200000"],
  "a tape's export": [
    (text) => readExport("tape.jsonl", text),
    '{"tape":"a","id":1,"time":"2026-01-01T00:00:00.000Z","kind":"message","role":"user","text":"Hello"}\n',
    "Hello",
  ],
};

const shown = (result: unknown) =>
  JSON.stringify(result, (_key, value) =>
    value instanceof Map || value instanceof Set ? [...value] : value,
  );

const edit = fc.record({
  at: fc.nat(),
  cut: fc.nat(12),
  put: fc.oneof(
    fc.string({ unit: "binary", maxLength: 3 }),
    fc.constantFrom(..."\n\r\t \0[]{}():#-*&`'\"<>|\\", "null", "__proto__", "[]", "1e999"),
  ),
});

describe.for(Object.entries(PARSERS))("%s", ([, [parse, sample, sign]]) => {
  it("reads the same with a byte order mark, in UTF-16, with CRLF, or with other blank lines at its end", async () => {
    const expected = shown(await parse(sample));
    expect(expected).toContain(sign);
    const saving = fc.tuple(fc.constantFrom("utf8", "utf16le"), fc.constantFrom("\n", "\r\n"), fc.nat(3));
    const property = fc.asyncProperty(saving, async ([encoding, lineEnd, blanks]) => {
      const text = `\uFEFF${sample.trimEnd()}${"\n".repeat(blanks)}`.replaceAll("\n", lineEnd);
      expect(shown(await parse(decodeText(Buffer.from(text, encoding))))).toBe(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  it("answers or refuses when damaged, and never trips over its own code", async () => {
    const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 4 }), async (edits) => {
      const text = edits.reduce((whole, { at, cut, put }) => {
        const place = at % (whole.length + 1);
        return whole.slice(0, place) + put + whole.slice(place + cut);
      }, sample);
      const error = await Promise.resolve(text)
        .then(parse)
        .then(
          () => undefined,
          (thrown) => thrown,
        );
      expect(
        [TypeError, RangeError, ReferenceError].some((kind) => error instanceof kind),
        error?.stack,
      ).toBe(false);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

it.for([
  ["deep.md", `## Phase 1: x\n${"> ".repeat(4000)}x\n`, "deep.md:2: it is nested too deeply"],
  [
    "marks.md",
    `## Phase 1: x\n${`${"[*a".repeat(100)}\n`.repeat(400)}`,
    "marks.md:12: the paragraph has over 2,000 marks",
  ],
])("refuses %s in each command that reads Markdown", async ([name, text, cause]) => {
  const repo = bbRepo({ [name]: text });
  for (const command of [["genesis"], ["slop"], ["bound", "run", "start", "A task", "--plan"]])
    expect((await repo.bb(...command, name)).stderr).toContain(cause);
});

describe.for([201, 50_000])("data that is %i levels deep", (levels) => {
  it.for([
    [".bundlebox/config.json", "scan"],
    [".bundlebox/config.yaml", "scan"],
    [".bundlebox/gears.json", "pipeline list"],
    [".bundlebox/bench.json", "bench run"],
    ["bound-policy.yaml", "bound policy validate", 1],
    ["input.json", "bound evaluate --input input.json"],
    ["openapi.json", "genesis openapi.json"],
    ["review.yaml", "auditor record review.yaml"],
    [".aider.conf.yml", "wire --agents aider"],
    [".mcp.json", "wire --agents claude"],
  ])("is refused in %s", async ([name, command, code = 2]) => {
    const repo = bbRepo({ [name]: `{"a": ${"[".repeat(levels - 1)}1${"]".repeat(levels - 1)}}` });
    const { exitCode, stderr } = await repo.bb(...command.split(" "));
    expect(stderr).toMatch(new RegExp(`${name}.* nested over 200 levels deep`));
    expect(exitCode).toBe(code);
  });
});
