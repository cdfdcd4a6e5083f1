// The crontab here is a stand-in that keeps its table in a file. The slow suite has the real one.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { expect, it } from "vitest";
import { BIN } from "../support/bb.ts";
import { shell, writeSession } from "../support/claude-session.ts";
import { factoryRepo, gears, script, scriptStage } from "../support/factory.ts";

const CRONTAB = `#!/bin/sh
if [ -e "$HOME/denied" ]; then echo "You are not allowed to use this program" >&2; exit 1; fi
if [ "$1" = - ]; then cat > "$HOME/table"; exit; fi
cat "$HOME/table" 2>/dev/null || { echo "no crontab for user" >&2; exit 1; }
`;

function cronRepo(files = {}) {
  const repo = factoryRepo(files);
  writeFiles(repo.home, { "cron/crontab": CRONTAB });
  repo.env.PATH = `${repo.home}/cron:${repo.env.PATH}`;
  const table = () => fs.readFileSync(path.join(repo.home, "table"));
  /** Runs the installed line with an empty environment, and returns what it logged. */
  const tick = async () => {
    const command = table()
      .toString()
      .trim()
      .split("\n")
      .at(-1)
      .replace(/^(?:\S+ ){5}/, "");
    const { status } = spawnSync("/bin/sh", ["-c", command], { env: {}, cwd: "/" });
    return { status, output: (await repo.json("cron", "status")).lastRun.output };
  };
  return Object.assign(repo, { table, tick });
}

it("adds one line, and leaves every byte of the user's own", async () => {
  const repo = cronRepo();
  const own = Buffer.from("MAILTO=x\n\n# caf\xe9 # bundlebox-0123456789\n0 5 * * * backup  \r\n", "latin1");
  writeFiles(repo.home, { table: own });
  await repo.bb("cron", "install");
  expect(repo.table()).toEqual(own);
  await repo.bb("cron", "install", "--apply");
  await repo.bb("cron", "install", "--every", "120", "--apply");
  expect(repo.table().subarray(0, own.length)).toEqual(own);
  expect(repo.table().subarray(own.length).toString()).toMatch(
    /^0 \*\/2 \* \* \* .+ pipeline run factory .+\n$/,
  );
  expect(await repo.json("cron", "status")).toMatchObject({
    installed: true,
    isCurrent: true,
    lastRun: null,
  });
  await repo.bb("cron", "remove", "--apply");
  expect(repo.table()).toEqual(own);
});

it("writes nothing when the table cannot be read, or the interval cannot be kept", async () => {
  const repo = cronRepo();
  expect((await repo.bb("cron", "install", "--every", "45", "--apply")).stderr).toContain(
    "cannot keep an even 45",
  );
  writeFiles(repo.home, { denied: "" });
  expect((await repo.bb("cron", "install", "--apply")).stderr).toContain("You are not allowed");
  expect(repo.table).toThrow(/ENOENT/);
});

it("runs the factory in an empty environment, from an awkward path, with a relocated agent home", async () => {
  const repo = cronRepo();
  writeSession(repo, "s1", ["Go", shell("make")]);
  repo.env.CLAUDE_CONFIG_DIR = path.join(repo.home, "it's 100% 移动 $HOME");
  fs.renameSync(path.join(repo.home, ".claude"), repo.env.CLAUDE_CONFIG_DIR);
  await repo.bb("cron", "install", "--apply");
  expect(await repo.tick()).toEqual({ status: 0, output: expect.stringContaining("factory: ") });
  repo.env.CLAUDE_CONFIG_DIR = undefined;
  expect((await repo.json("session", "list")).sessions).toMatchObject([{ id: "s1" }]);
  expect((await repo.json("findings")).findings).toMatchObject([{ detector: "merge-markers" }]);
});

it("refuses a gear that reaches run, also when it comes to do so later", async () => {
  const repo = cronRepo(gears({ name: "deep", chain: ["pr"] }));
  expect((await repo.bb("cron", "install", "deep", "--apply")).stderr).toContain('reaches "run"');
  await repo.bb("cron", "install", "--apply");
  repo.commit(gears({ name: "watch", stages: [{ verb: "bridge send" }] }));
  expect(await repo.tick()).toEqual({ status: 2, output: expect.stringContaining("never done unattended") });
  expect((await repo.json("pipeline", "runs")).runs).toEqual([]);
});

it("runs a pulled stage or script only with consent, and lets no script spend through bb", async () => {
  const repo = cronRepo(gears({ name: "g", stages: [{ verb: "lanes list" }] }));
  await repo.bb("cron", "install", "g", "--apply");
  const spend = `node '${BIN}' work "Fix add" --apply`;
  repo.commit({ ...gears({ name: "g", stages: [scriptStage("a")] }), ...script("a", spend) });
  expect((await repo.tick()).output).toContain('"scripts run a" of the gear g has no consent');
  await repo.bb("trust", "--apply");
  expect((await repo.tick()).output).toContain("is not marked to run unattended");
  repo.commit(script("a", spend, "# @safe true"));
  expect((await repo.tick()).output).toContain("scripts/a.sh has no consent");
  expect(repo.ran()).toEqual([]);

  await repo.bb("trust", "--apply");
  await repo.tick();
  const log = fs.readdirSync(path.join(repo.home, ".bundlebox/cron"))[0];
  expect(fs.readFileSync(path.join(repo.home, ".bundlebox/cron", log), "utf8")).toContain(
    '"work" starts a model',
  );
  expect(repo.ran()).toEqual(["a"]);
  expect((await repo.json("lanes", "list")).lanes).toEqual([]);
});

it("takes consent to a gear's script when it is installed, and refuses one that may not run unattended", async () => {
  const stages = [scriptStage("a", { args: ["--timeout", "60", "--", "a"] })];
  const repo = cronRepo({ ...gears({ name: "g", stages }), ...script("a") });
  expect((await repo.bb("cron", "install", "g", "--apply")).stderr).toContain("@safe true");
  repo.commit(script("a", "", "# @safe true"));
  expect((await repo.bb("cron", "install", "g", "--apply")).stderr).toContain("scripts/a.sh");
  expect([(await repo.tick()).status, repo.ran()]).toEqual([0, ["a"]]);
});
