import * as fc from "fast-check";
import { expect, it } from "vitest";
import { parseGate } from "../src/gate.ts";

const FACTS = { "a.n": 2, "a.none": 0, "a.yes": true, "a.text": "red" };

it.for([
  ["a.n > 1 and a.text == 'red'", true],
  ["a.none > -0.5", true],
  ["not a.n > 2", true],
  ["NOT a.yes OR a.none", false],
  ["a.yes or a.yes and a.none", true],
  ["(a.yes or a.yes) and a.none", false],
  ["a.gone > 0", undefined],
  ["a.gone != 0", undefined],
  ["not a.gone", undefined],
  ["a.text > 1", undefined],
  ["a.gone or a.yes", true],
  ["a.gone and a.none", false],
  ["a.gone and a.yes", undefined],
  ["constructor", undefined],
])("%s is %s", ([text, expected]) => {
  expect(parseGate(text).holds(FACTS)).toBe(expected);
});

it.for(["a.n = 1", "a.n + 1", "-a.n", "process.exit(1)", "a['n']", "a.n >", "a.n a.n", "(a.n"])(
  "refuses %s",
  (text) => {
    expect(() => parseGate(text)).toThrow(/./);
  },
);

it("is known only when every way of filling in the unknown facts agrees with it", () => {
  const { gate } = fc.letrec((tie) => ({
    gate: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom("s.a", "s.b", "s.c"),
      tie("gate").map((inner) => `not (${inner})`),
      fc.tuple(tie("gate"), fc.constantFrom("and", "or"), tie("gate")).map((parts) => `(${parts.join(" ")})`),
    ),
  }));
  const truths = fc.record({ "s.a": fc.boolean(), "s.b": fc.boolean(), "s.c": fc.boolean() });
  fc.assert(
    fc.property(gate, truths, fc.subarray(["s.a", "s.b", "s.c"]), (text, all, known) => {
      const inJavaScript = text.replaceAll("and", "&&").replaceAll("or", "||").replaceAll("not", "!");
      const truth = new Function("s", `return ${inJavaScript}`)({
        a: all["s.a"],
        b: all["s.b"],
        c: all["s.c"],
      });
      const answer = parseGate(text).holds(Object.fromEntries(known.map((name) => [name, all[name]])));
      return answer === truth || (answer === undefined && known.length < 3);
    }),
    { seed: 1 },
  );
});
