import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import * as fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { lacks } from "../../../e2e/support/needs.js";
import { loadKernel } from "../src/index.ts";

const seed = 20_260_310;
const PATHS = ["a", "b.a", "b.b.é", "b", "é"];
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "bb-lines-"));
afterAll(() => fs.rmSync(folder, { recursive: true }));

async function scan(kind: string, bytes: Buffer | string, options = {}) {
  const file = path.join(folder, "lines.jsonl");
  fs.writeFileSync(file, bytes);
  const request = { file, start: 0, paths: PATHS, telling: 3, mostBytes: 1e9, longestLine: 1e6, ...options };
  return (await loadKernel(kind)).scanLines(request);
}

const key = fc.constantFrom("a", "b", "é", "c");
const leaf = fc.oneof(
  fc.integer(),
  fc.constantFrom(null, true, 0.5, 1e21, "", '"a":1}\n', "\ud800", "😀"),
  fc.string(),
);
const { object } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, leaf, tie("object"), fc.array(tie("value"), { maxLength: 2 })),
  object: fc.dictionary(key, tie("value"), { noNullPrototype: true }),
}));

/** The same value, with other blanks, escapes, numbers and order of keys. */
function respelled(value, next: () => boolean): string {
  const gap = () => (next() ? " \t" : "");
  const escaped = (text: string) =>
    text.replaceAll(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  if (typeof value === "string" && next()) return `"${escaped(value)}"`;
  if (Number.isSafeInteger(value) && next()) return `${value}.0e0`;
  if (Array.isArray(value)) return `[${value.map((item) => respelled(item, next)).join(`${gap()},`)}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const pairs = Object.entries(value).map(
    ([name, inner]) => `${respelled(name, next)}${gap()}:${gap()}${respelled(inner, next)}`,
  );
  return `{${gap()}${(next() ? pairs.toReversed() : pairs).join()}}`;
}

const jsonl = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");
const lines = fc.array(object, { minLength: 1, maxLength: 5 });

for (const kind of ["portable", "native"]) {
  describe.skipIf(kind === "native" && lacks("the native kernel"))(`the ${kind} scanner`, () => {
    it("picks values, passes over blank lines and counts broken ones", async () => {
      const text = '\uFEFF{"a":1,"b":{"a":[2]}}\r\n\n{"é":3}\n{"a":\n[1]\n{"b":{"a":4},"b":{"b":{"é":5}}}\n';
      expect(await scan(kind, text)).toEqual({
        rows: [
          [1, [2], null, { a: [2] }, null],
          [null, null, 5, { b: { é: 5 } }, null],
        ],
        end: Buffer.byteLength(text),
        unreadable: 2,
        hasMore: false,
      });
    });

    it("reads every spelling of a line the same", () =>
      fc.assert(
        fc.asyncProperty(lines, fc.infiniteStream(fc.boolean()), async (values, choices) => {
          const odd = values.map((value) => ` ${respelled(value, () => choices.next().value)}\r\n`).join("");
          const { rows } = await scan(kind, jsonl(values));
          expect(await scan(kind, odd)).toMatchObject({ rows, unreadable: 0 });
        }),
        { seed, numRuns: 150 },
      ));

    it("loses and repeats nothing wherever a file is torn", () =>
      fc.assert(
        fc.asyncProperty(lines, fc.nat(), async (values, cut) => {
          const whole = Buffer.from(jsonl(values));
          const first = await scan(kind, whole.subarray(0, cut % whole.length));
          const rest = await scan(kind, whole, { start: first.end });
          expect([...first.rows, ...rest.rows]).toEqual((await scan(kind, whole)).rows);
          expect([first.unreadable, rest.unreadable, rest.end]).toEqual([0, 0, whole.length]);
        }),
        { seed, numRuns: 150 },
      ));
  });
}

it.skipIf(lacks("the native kernel"))(
  "gives the same from both kernels, for damaged files and at any limits",
  () => {
    const damage = fc.array(
      fc.tuple(fc.nat(), fc.constantFrom(...Buffer.from('\0\n\r"\\,:{}[]0-.eu '), 0xff, 0xc3)),
      { maxLength: 3 },
    );
    const limits = fc.record({
      mostBytes: fc.integer({ min: 1, max: 400 }),
      longestLine: fc.integer({ min: 1, max: 200 }),
    });
    return fc.assert(
      fc.asyncProperty(lines, damage, limits, async (values, changes, options) => {
        const bytes = Buffer.from(jsonl(values));
        for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
        expect(await scan("native", bytes, options)).toEqual(await scan("portable", bytes, options));
      }),
      { seed, numRuns: 600 },
    );
  },
);
