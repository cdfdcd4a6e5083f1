import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import install from "../src/install.ts";

it("suggests a command in which a shell expands nothing of the path", () => {
  const from = "/downloads/$HOME `pwd`/kernel.node";
  const words = execFileSync("sh", ["-c", `printf '%s\\n' ${install.nextAfterPlan({ from })}`]).toString();
  expect(words).toBe(`kernel\ninstall\n${from}\n--apply\n`);
});
