// A project with one bug: `add` subtracts. Its tests pass, since they only add zero.
export const source = ({ add = "a - b", half = "a / 2" } = {}) =>
  `exports.add = (a, b) => ${add};\nexports.half = (a) => ${half};\n`;

export const suite = (...cases: string[]) =>
  [
    'const assert = require("node:assert");',
    'const { test } = require("node:test");',
    'const calc = require("../src/calc.js");',
    ...cases,
    "",
  ].join("\n");

export const ADDS_ZERO = 'test("adds zero", () => assert.strictEqual(calc.add(2, 0), 2));';
export const HALVES = 'test("halves", () => assert.strictEqual(calc.half(8), 4));';
export const ADDS = 'test("adds", () => assert.strictEqual(calc.add(2, 3), 5));';

export const CALC = { "src/calc.js": source(), "test/calc.test.js": suite(ADDS_ZERO, HALVES) };
export const FIX = { "src/calc.js": source({ add: "a + b" }) };
export const NEW_TEST = { "test/add.test.js": suite(ADDS) };
export const CHECK = `node -e 'process.exit(require("./src/calc.js").add(2, 3) === 5 ? 0 : 1)'`;
