import assert from "node:assert/strict";
import { test } from "node:test";
import { project } from "./project.js";

test("flags the note, and not a near miss", (context) => {
  const run = project(context, { "a.js": "// we do not ship on Fridays\n// DO NOT MERGE\n" });
  const { findings } = run(["scan", "--only", "__name__"]);
  assert.deepEqual(
    findings.map(({ line, title }) => [line, title]),
    [[2, "A note says not to merge this"]],
  );
});
