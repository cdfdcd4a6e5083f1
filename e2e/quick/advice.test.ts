// What a command tells its user besides its result.
import { execFileSync } from "node:child_process";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { expect, it } from "vitest";
import { bbRepo } from "../support/bb.ts";

const ODD = "a $HOME `b`";

/** The words that a shell makes of the "Next:" line. */
function nextWords({ stdout }) {
  const line = /^Next: bb (.*)$/m.exec(stdout)[1];
  return execFileSync("sh", ["-c", `printf '%s\\n' ${line}`], { encoding: "utf8" })
    .trimEnd()
    .split("\n");
}

it("names the same folder in the next command", async () => {
  const repo = bbRepo({ [`${ODD}/a.md`]: "# A\n" });
  expect(nextWords(await repo.bb("findings", "--cwd", ODD))).toEqual(["scan", "--cwd", ODD]);
});

it("offers to explain the policy that was validated", async () => {
  const policy = "policy: {id: a, version: '1'}\n";
  const repo = bbRepo({ [ODD]: policy, "bound-policy.yaml": policy });
  const validate = (...file) => repo.bb("bound", "policy", "validate", ...file);
  expect(nextWords(await validate(ODD))).toEqual(["bound", "policy", "explain", ODD]);
  expect(nextWords(await validate())).toEqual(["bound", "policy", "explain"]);
  repo.stdin = policy;
  expect((await validate("-")).stdout).toBe("a 1 is valid.\n");
});

it.for(['throw new Error("no luck")', "return 1"])(
  "keeps the other diagnoses when a tap does: %s",
  async (body) => {
    const repo = bbRepo({ "a.md": "# A\n" });
    const plugins = { broken: body, sound: 'return [{ name: "sound", state: "ok", detail: "fine" }]' };
    for (const [name, source] of Object.entries(plugins))
      writeFiles(path.join(repo.home, ".bundlebox/plugins", name), {
        "package.json": { name, bundlebox: { api: 1, taps: { doctor: { entry: "./tap.mjs" } } } },
        "tap.mjs": `export default () => { ${source}; };`,
      });
    const { exitCode, checks = [] } = await repo.json("doctor");
    const states = Object.fromEntries(checks.map(({ name, state }) => [name, state]));
    expect({ exitCode, ...states }).toMatchObject({
      exitCode: 1,
      kernel: "ok",
      broken: "problem",
      sound: "ok",
    });
  },
);

it("warns of the flags that a continued lane has no use for, and goes on", async () => {
  const repo = bbRepo({ "a.md": "# A\n" });
  const { lane } = await repo.work({ "a.md": "# B\n" });
  const goOn = (...flags) => repo.json("work", "--continue", lane.id, "Go on", ...flags);
  expect(await goOn("--files", "a.md", "--kind", "investigate")).toMatchObject({
    exitCode: 0,
    lanes: [{ id: lane.id }],
    stderr: expect.stringMatching(/--files has no effect[^]*--kind has no effect/),
  });
  expect((await goOn()).stderr).not.toContain("no effect");
});
