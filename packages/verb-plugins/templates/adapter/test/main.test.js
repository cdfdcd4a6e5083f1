import assert from "node:assert/strict";
import { test } from "node:test";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { project } from "./project.js";

const STAND_IN = `#!/bin/sh
grep -q "Say hello" "$2" && echo hello > greeting.txt
echo '{"type":"done","message":"Done.","input_tokens":120,"output_tokens":8}'
`;

test("takes a lane to proven, and reads its usage", (context) => {
  const bin = fs.mkdtempSync(path.join(os.tmpdir(), "__name__-"));
  context.after(() => fs.rmSync(bin, { recursive: true }));
  fs.writeFileSync(path.join(bin, "__name__"), STAND_IN, { mode: 0o755 });
  const run = project(
    context,
    { "greeting.txt": "\n" },
    { env: { PATH: bin + path.delimiter + process.env.PATH } },
  );
  const [lane] = run([
    "work",
    "Say hello",
    "--agent",
    "__name__",
    "--check",
    "grep hello greeting.txt",
    "--apply",
  ]).lanes;
  assert.equal(lane.status, "proven");
  assert.deepEqual(lane.used, { input: 120, cacheRead: 0, cacheWrite: 0, output: 8 });
});
