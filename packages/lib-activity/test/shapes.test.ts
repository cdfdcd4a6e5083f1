import * as fc from "fast-check";
import { expect, it } from "vitest";
import { shapesOf } from "../src/shapes.ts";

const shown = (command: string) =>
  shapesOf(command).map(({ text, hadArguments }) => text + (hadArguments ? " …" : ""));

it.for([
  ["cd app && CI=1 npm run test:unit 2>&1 | tail -5", ["npm run test:unit"]],
  ["git add -A; git commit -m 'Fix it'", ["git add …", "git commit …"]],
  ["python3 -m pytest tests/a.py", ["python3 -m pytest …"]],
  ["for f in a b; do ruff check $f; done", ["ruff check …"]],
  ["psql <<EOF\nrm everything\nEOF", ["psql"]],
  ["docker --password hunter login", ["docker …"]],
  ["mycli login $(whoami) hunter", ["mycli …"]],
  ["diff <(sort a) customers.csv", ["diff …"]],
  ["KEYS=(hunter b); REV=$(git log | (cat)) make", ["make"]],
  ["case $x in a) make;; hunter) ninja;; esac", ["make", "ninja"]],
  ["(cd app && make) || git stash", ["make"]],
  ["ssh production", ["ssh …"]],
  ["/home/someone/bin/deploy now", ["deploy …"]],
  ["./scripts/build.sh > out.log", ["./scripts/build.sh"]],
  ["echo $TOKEN; export KEY=abc", []],
  ["'a b; rm'", []],
])("%s", ([command, shapes]) => {
  expect(shown(command)).toEqual(shapes);
});

it("keeps nothing of an argument, and nothing that a shell would act on", () => {
  const lead = fc.constantFrom(
    "curl",
    "git push",
    "npm run build",
    "KEY=x mysql -p",
    "gh pr create --body",
    "ssh $(id) <(ls)",
  );
  const noise = fc.string({ unit: fc.constantFrom(...` '"$\\;|&()<>#\n\`*a-`) });
  fc.assert(
    fc.property(lead, noise, (start, rest) =>
      shapesOf(`${start} swordfish ${rest}`).every(
        ({ text }) => !text.includes("swordfish") && /^[\w ./+:-]+$/.test(text),
      ),
    ),
    { seed: 1, numRuns: 500 },
  );
});
