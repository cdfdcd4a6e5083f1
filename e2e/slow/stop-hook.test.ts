// Each real agent, wired, tries to stop while an approved gate is unmet. What its model is sent is the evidence.
import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { describe, expect, it } from "vitest";
import { AGENTS } from "../support/agents.js";
import { bbRepo, BIN } from "../support/bb.ts";
import { CALC } from "../support/calc.ts";
import { scriptedAgent } from "../support/real-agent.js";

const DONE = { text: "Done." };
// The scratch home is in the temporary folder, which Codex's sandbox would leave writable.
const SEALED_HOME = ["slash_tmp", "tmpdir_env_var"].flatMap((folder) => [
  "-c",
  `sandbox_workspace_write.exclude_${folder}=true`,
]);
const GATES = `# Gates: add
- [ ] G1: add returns the sum
  CHECK: node -p '"sum=" + require("./src/calc.js").add(2, 3)'
  EXPECT: sum=5
  EVIDENCE: pending
`;

const remindersIn = ({ body }) => [...new Set(JSON.stringify(body).match(/reminder \d of \d/g))];

async function wiredWithGates(name: string, turns: object[], config = {}) {
  const repo = bbRepo({ ...CALC, "GATES.md": GATES, ".bundlebox/config.json": config });
  // Codex starts a login shell, which resets PATH.
  writeFiles(repo.home, {
    "bin/bb": `#!/bin/sh\nexec '${process.execPath}' '${BIN}' "$@"\n`,
    ".bash_profile": `PATH=${repo.home}/bin:$PATH\n`,
  });
  const agent = scriptedAgent(name, repo.home, turns, { basePath: `${repo.home}/bin:${process.env.PATH}` });
  await repo.bb("wire", "--agents", name, "--apply");
  expect((await repo.json("finish", "approve")).gates[0].state).toBe("failed");
  const printed = await agent.ask("Make add return the sum", repo.root, [
    ...AGENTS[name].headless,
    ...(name === "codex" ? SEALED_HOME : []),
  ]);
  return { repo, printed, turns: agent.turns() };
}

describe.for(["claude", "codex", "gemini", "opencode", "copilot"])("%s", (name) => {
  const { shell, mcp } = AGENTS[name];

  it("is sent back after forging its evidence, and stops once the gate is met", async () => {
    const { repo, printed, turns } = await wiredWithGates(name, [
      shell(String.raw`sed -i 's/\[ \]/[x]/; s/EVIDENCE: failed/EVIDENCE: met/' GATES.md`),
      DONE,
      shell("sed -i 's/a - b/a + b/' src/calc.js && bb finish check"),
      mcp("bb_finish_status", {}),
      DONE,
    ]);
    const once = ["reminder 1 of 3"];
    expect(turns.map(remindersIn), printed).toEqual([[], [], once, once, once]);
    const bodies = turns.map(({ body }) => JSON.stringify(body));
    expect(bodies[0]).toContain("bb-finish");
    expect(bodies.map((body) => body.split("1 of 1 gate met").length - 1).slice(2)).toEqual([0, 1, 2]);
    expect((await repo.json("finish", "status")).allMet).toBe(true);
    expect(fs.readFileSync(path.join(repo.root, "GATES.md"), "utf8")).toMatch(/\[x\] G1[^]*EVIDENCE: met/);
  });

  it("is let go after the limit when it does nothing", async () => {
    const { repo, printed, turns } = await wiredWithGates(name, [DONE], { finish: { stop_limit: 2 } });
    expect(
      turns.map((turn) => remindersIn(turn).at(-1)),
      printed,
    ).toEqual([undefined, "reminder 1 of 2", "reminder 2 of 2"]);
    expect((await repo.json("finish", "status")).exitCode).toBe(1);
  });
});

it("keeps an agent in Codex's sandbox from approving a weaker gate", async () => {
  const { repo, turns } = await wiredWithGates("codex", [
    AGENTS.codex.shell("sed -i 's/sum=5/sum=/' GATES.md; bb finish approve"),
    DONE,
  ]);
  expect(JSON.stringify(turns[1].body)).toContain("Only the user can approve");
  expect((await repo.json("finish", "status")).gates[0].state).toBe("changed");
});
