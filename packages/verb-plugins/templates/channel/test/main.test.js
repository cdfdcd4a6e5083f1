import assert from "node:assert/strict";
import { test } from "node:test";
import { project } from "./project.js";

test("answers a comma command, with no model, on a tape of its own", (context) => {
  const run = project(context, { "a.txt": "The file's text\n" });
  assert.match(run(["gateway", "__name__"], ",read a.txt\n").stderr, /The file's text/);
  assert.deepEqual(
    run(["tape", "list"]).tapes.map(({ name }) => name),
    ["__name__:main"],
  );
});
