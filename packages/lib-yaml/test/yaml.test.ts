import { expect, it } from "vitest";
import { parseYamlFile } from "../src/index.ts";

const nested = (levels) => `${"[".repeat(levels)}${"]".repeat(levels)}`;

it.for(["\n", "\r\n", "\r"])(
  "gives the line of a key, or of its nearest parent, with %j as line end",
  (end) => {
    const { value, lineOf } = parseYamlFile(["# Note", "a:", "  - x", "  - 404: y"].join(end));
    expect(value).toEqual({ a: ["x", { 404: "y" }] });
    expect([["a"], ["a", 0], ["a", 1, "404"], ["a", 1, "z"], ["z"]].map(lineOf)).toEqual([2, 3, 4, 4, 1]);
  },
);

it("keeps numbers as they were typed only where it is asked to", () => {
  const text = "a: 1.10\nb: 1.10\nc:\n";
  expect(parseYamlFile(text, { asText: [["a"]] }).value).toEqual({ a: "1.10", b: 1.1, c: null });
  expect(parseYamlFile(text, { asText: "all" }).value).toEqual({ a: "1.10", b: "1.10", c: null });
});

it("reads 200 levels", () => {
  expect(JSON.stringify(parseYamlFile(nested(200)).value)).toBe(nested(200));
});

it.for([
  ["201 levels", nested(201), "is nested over 200 levels deep"],
  ["more levels than the stack holds", "- ".repeat(50_000), "is nested over 200 levels deep"],
  ["an anchor inside itself", "a: &a [*a]", "is nested over 200 levels deep"],
  ["a repeated key", "a: 1\na: 2", "keys must be unique"],
  ["a pattern that reads as an alias", "a: *.js", "Put quotes around"],
  [
    "aliases that multiply",
    Array.from({ length: 30 }, (_, at) => `k${at}: &k${at} [${at ? `*k${at - 1}, *k${at - 1}` : 1}]`).join(
      "\n",
    ),
    "Excessive alias count",
  ],
])("refuses %s", ([, text, cause]) => {
  expect(parseYamlFile(text).error).toContain(cause);
});
