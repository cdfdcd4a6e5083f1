import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { judge } from "../src/run/expect.ts";
import { createMasker } from "../src/run/masking.ts";
import { fill } from "../src/run/template.ts";
import { retryDelayMs } from "../src/run/throttle.ts";
import { valueAt } from "../src/run/values.ts";

const json = {
  id: 7,
  name: "Ada",
  score: 1.5,
  due: "2026-03-01T09:00:00+08:00",
  done: false,
  open: true,
  owner: null,
  tags: ["a", "b"],
  none: [],
  items: [
    { n: 1, kind: "x" },
    { n: 2, kind: "x" },
  ],
  versions: { "1.0.0": { name: "p" } },
};
const answer = {
  json,
  text: JSON.stringify(json),
  status: 200,
  ms: 10,
  rc: 0,
  stderr: "warned",
  headers: { etag: "v1" },
};
const faultsOf = (wanted, given: object = answer) => judge(wanted, given, createMasker({})).faults;

describe("an expectation", () => {
  it.for([
    ["status", 200, 201, "status: expected 201, got 200"],
    ["status_in", [200, 204], [401, 403], "status: expected 401 or 403, got 200"],
    ["max_ms", 10, 9, "took 10 ms, over 9"],
    ["rc", 0, 1, "exit code: expected 1, got 0"],
    [
      "json",
      { id: 7, "items.1.n": 2, owner: null, tags: ["a", "b"] },
      { id: "7" },
      'id: expected "7", got 7',
    ],
    [
      "json",
      { "items[-1].n": 2, "versions.1.0.0.name": "p" },
      { gone: null },
      "gone: expected null, got nothing",
    ],
    ["json", { "_headers.ETag": "v1" }, { "_headers.etag": "v2" }, '_headers.etag: expected "v2", got "v1"'],
    ["json_not", { id: 8 }, { id: 7 }, "id: expected anything but 7, got 7"],
    ["json_in", { id: [6, 7] }, { id: [1] }, "id: expected one of [1], got 7"],
    [
      "json_type",
      { id: ["int"], score: ["float"], name: ["str"], done: ["bool"] },
      { score: ["int"] },
      "score: expected int, got float",
    ],
    [
      "json_type",
      { id: ["number"], tags: ["list"], versions: ["dict"], owner: ["str", "null"] },
      { tags: ["dict"] },
      "tags: expected dict, got list",
    ],
    ["json_present", ["owner", "done"], ["constructor"], "constructor: expected a value, got nothing"],
    ["json_absent", ["gone", "tags.2"], ["owner"], "owner: expected nothing, got null"],
    ["json_len_at_least", { tags: 2, name: 3 }, { tags: 3 }, "tags: expected a length of at least 3, got 2"],
    ["json_len_at_most", { tags: 2 }, { gone: 5 }, "gone: expected a length of at most 5, got nothing"],
    [
      "json_gte",
      { id: 7, due: "2026-03-01T01:00:00Z" },
      { owner: 0 },
      "owner: expected at least 0, got null",
    ],
    ["json_lte", { id: 7, due: "2026-03-01T02:00:00Z" }, { score: 1 }, "score: expected at most 1, got 1.5"],
    ["json_matches", { name: "(?i)^ada$" }, { name: "^da" }, 'name: expected a match of "^da", got "Ada"'],
    [
      "each",
      { items: { json: { kind: "x" } } },
      { items: { json_lte: { n: 1 } } },
      "items.1.n: expected at most 1, got 2",
    ],
    [
      "contains",
      { items: { n: 2 }, tags: "b", name: "da" },
      { tags: "c" },
      'tags: expected it to contain "c", got ["a","b"]',
    ],
    ["not_both", ["open", "none"], ["open", "tags"], 'both hold: "open" and "tags"'],
    [
      "not_both",
      [{ id: 7 }, { done: true }],
      [{ id: 7 }, { done: false }],
      'both hold: {"id":7} and {"done":false}',
    ],
    ["stdout_contains", ["Ada"], ["Bob"], 'stdout does not contain "Bob"'],
    ["stderr_contains", ["warn"], ["Ada"], 'stderr does not contain "Ada"'],
    ["contains_text", ["Ada"], ["Bob"], 'the text does not contain "Bob"'],
    ["absent_text", ["Bob"], ["Ada"], 'the text contains "Ada"'],
    ["matches", ["A.a"], ["^Ada"], 'the text does not match "^Ada"'],
  ])("%s holds for %j and not for %j", ([key, holding, failing, fault]) => {
    expect(faultsOf({ [key]: holding })).toEqual([]);
    expect(faultsOf({ [key]: failing })).toEqual([fault]);
  });

  it("calls an array body _list", () => {
    expect(
      faultsOf({ json: { "_list.0": 4 }, json_len_at_most: { _list: 1 } }, { ...answer, json: [4] }),
    ).toEqual([]);
    expect(faultsOf({ json_type: { _list: ["list"] } })).toEqual(["_list: expected list, got nothing"]);
  });

  it("about JSON never holds for a body that is not JSON", () => {
    const page = { ...answer, json: undefined, text: "<p>", headers: { "content-type": "text/html" } };
    for (const wanted of [{ json_absent: ["error"] }, { json_not: { a: 1 } }, { not_both: ["a", "b"] }])
      expect(faultsOf(wanted, page)).toEqual(["expected JSON, got text/html that is not JSON"]);
    expect(faultsOf({ json_present: ["_headers.content-type"] }, page)).toEqual([]);
  });

  it("about each item of an empty list compares nothing", () => {
    const isEmpty = (list) =>
      judge({ each: { [list]: { json: { kind: "x" } } } }, answer, createMasker({})).isEmpty;
    expect([isEmpty("none"), isEmpty("items")]).toEqual([true, false]);
  });

  it("gives up on a pattern that backtracks for ever", () => {
    expect(() => faultsOf({ matches: ["^(a+)+$"] }, { ...answer, text: `${"a".repeat(80)}!` })).toThrow(
      "gave no answer",
    );
  });
});

describe("a template", () => {
  // Summer time begins in New York on the following night.
  const now = () => Date.parse("2026-03-08T02:30:15.500Z");
  const scope = {
    vars: { id: 7, user: { tags: ["a"] } },
    base: "http://b",
    run: "r1",
    zone: { timezone: "America/New_York" },
    env: { BB_SECRET_KEY: "k" },
    now,
  };

  it.for([
    ["{{id}}", 7],
    ["{{ user.tags }}", ["a"]],
    ["#{{id}} {{run}} {{base}} {{secret.key}}", "#7 r1 http://b k"],
    ["\\{{id}}", "{{id}}"],
    ["{{now}}", "2026-03-08T02:30:15Z"],
    ["{{+2d}}", "2026-03-10T02:30:15Z"],
    ["{{now+90m}}", "2026-03-08T04:00:15Z"],
    ["{{today}} {{localdate}} {{today-1w}}", "2026-03-08 2026-03-07 2026-03-01"],
    ["{{localday+9h}}", "2026-03-07T14:00:00Z"],
    ["{{localday+1d+9h}}", "2026-03-08T13:00:00Z"],
    ["{{tzoffset}}", -300],
    ["{{timezone}}", "America/New_York"],
    ["{{epoch}}", 1772937015],
  ])("%s gives %j", ([template, value]) => expect(fill(template, scope)).toEqual(value));

  it("takes a fixed offset before the zone's", () => {
    expect(fill("{{localday+9h}}", { ...scope, zone: { ...scope.zone, tz_offset_minutes: 330 } })).toBe(
      "2026-03-08T03:30:00Z",
    );
  });

  it("draws anew at each use", () => {
    const [first, second, short] = fill(["{{rand}}", "{{rand}}", "{{rand:3}}"], scope);
    expect(first).not.toBe(second);
    expect([first.length, short.length]).toEqual([8, 3]);
  });

  it("never reads a value as a template, and gives any JSON back unchanged", () => {
    const values = fc.oneof(fc.jsonValue(), fc.constant("{{secret.key}}"));
    fc.assert(
      fc.property(
        values,
        (value) =>
          void expect(valueAt(fill({ a: ["{{v}}"] }, { ...scope, vars: { v: value } }), "a.0")).toEqual(
            value,
          ),
      ),
      { seed: 1 },
    );
  });
});

it.for([
  [{ "retry-after": "2" }, 0, 2000],
  [{ "retry-after": "Sun, 08 Mar 2026 00:00:05 GMT", date: "Sun, 08 Mar 2026 00:00:00 GMT" }, 0, 5000],
  [{ "retry-after": "soon" }, 2, 4000],
  [{}, 9, 30_000],
])("waits after a 429 with %j", ([headers, retries, ms]) => expect(retryDelayMs(headers, retries)).toBe(ms));
