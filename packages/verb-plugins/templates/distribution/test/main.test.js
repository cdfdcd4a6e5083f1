import assert from "node:assert/strict";
import { test } from "node:test";
import path from "node:path";
import { PACKAGE, project } from "./project.js";

test("takes a task to a proven branch, and has no other verbs", (context) => {
  const program = [process.execPath, path.join(PACKAGE, "src/main.js")];
  const env = { BB_LANES_CUSTOM_COMMAND: "echo hello > greeting.txt" };
  const run = project(context, { "greeting.txt": "\n" }, { program, env });
  assert.equal(
    run(["work", "Say hello", "--check", "grep hello greeting.txt", "--apply"]).lanes[0].status,
    "proven",
  );
  assert.match(run(["scan"]).error.message, /no command "scan"/);
});
