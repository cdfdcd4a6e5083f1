import { expect, it } from "vitest";
import { declaredNames } from "../src/declaration-pattern.ts";
import { meaningOf } from "../src/shell.ts";

it.for([
  ["cat 'a b.js'", { path: "a b.js" }],
  ["sed -n '10,40p' a.js 2>/dev/null", { path: "a.js", startLine: 10, endLine: 40 }],
  ["sed -n '10,$p' a.js", { path: "a.js", startLine: 10 }],
  ["head -n 30 a.js", { path: "a.js", endLine: 30 }],
  ["tail -n +5 a.js", { path: "a.js", startLine: 5 }],
  ["nl -ba a.js | sed -n 3,9p", { path: "a.js", startLine: 3, endLine: 9 }],
] as const)("reads %s as a read", ([command, read]) => {
  expect(meaningOf(command, "/").call).toEqual({ kind: "read", ...read });
});

it.for([
  ['grep -rn "def parse(" --include=*.py src', ["parse"]],
  [String.raw`grep -rn -A 20 'class Form\|def clean' .`, ["Form", "clean"]],
  [String.raw`grep -rnE "^\s*(async )?def parse" .`, []],
  [String.raw`rg -n '^\s*(def|class)\s+parse\b' | head -5`, ["parse"]],
  [String.raw`rg -t go 'func \(.*\) Close\('`, ["Close"]],
  ["git grep -nw 'export function parse'", ["parse"]],
  ["rg -F 'fn parse('", ["parse"]],
  ["rg parse", []],
  [String.raw`rg 'parse\('`, []],
  ["rg 'def parse|parse_all'", []],
  ["rg 'def test_.*'", []],
  ["rg -i 'def parse'", []],
] as const)("reads %s as a search for the declarations %j", ([command, names]) => {
  const { call } = meaningOf(command, "/");
  expect([call.kind, declaredNames(call.pattern)]).toEqual(["search", names]);
});

it.for([
  ["cat a.js | wc -l", false],
  ["cat a.js b.js", false],
  ["tail -f a.log", false],
  ["grep -c 'def parse' a.py", false],
  ["grep 'def parse'", false],
  ["rg 'def parse' && ls", false],
  ["cat a.js > b.js", true],
  ["cat a.js; npm test", true],
  ["cat a.js\nrm b.js", true],
  ["cat $(ls)", true],
  ["rg -l 'def parse' | xargs rm", true],
  ["sed -n 1p -i a.js", true],
  ["sed -n 1p --in-place a.js", true],
  ["sort -u a.txt", false],
  ["sort -uo a.txt a.txt", true],
  ["sort --output=a.txt b.txt", true],
  ["git diff --output=a.patch", true],
  ["git log --oneline", false],
  ["tree -o a.txt", true],
  ["find . -fls a.txt", true],
  ["find . -name '*.js' -delete", true],
] as const)("leaves %s alone, and knows whether it may change files", ([command, mayChangeFiles]) => {
  expect(meaningOf(command, "/")).toMatchObject({ call: { kind: "other" }, mayChangeFiles });
});
