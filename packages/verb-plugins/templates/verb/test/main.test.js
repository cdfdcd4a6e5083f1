import assert from "node:assert/strict";
import { test } from "node:test";
import { project } from "./project.js";

test("counts each detector's findings", (context) => {
  const conflict = `${"<".repeat(7)} ours\na\n=======\nb\n${">".repeat(7)} theirs\n`;
  const run = project(context, { "a.txt": conflict, "b.txt": conflict, "c.txt": "Fine.\n" });
  assert.deepEqual(run(["__name__", "--only", "merge-markers"]).counts, { "merge-markers": 2 });
});
