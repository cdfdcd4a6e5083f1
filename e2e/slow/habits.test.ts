// Habits planted in real agents' sessions by a script. This proves the reading of their transcripts, and nothing of real use.
import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { AGENTS } from "../support/agents.js";
import { bbRepo, BIN } from "../support/bb.ts";
import { scriptedAgent } from "../support/real-agent.js";

const FILES = {
  ...Object.fromEntries([..."abcd"].map((name) => [`src/${name}.js`, `exports.${name} = 1;\n`])),
  "dump.js": 'console.log(`${process.argv[2]} ${"row of a long report ".repeat(4)}\\n`.repeat(210));\n',
};

describe.for(["claude", "codex", "gemini", "opencode", "copilot"])("%s", (name) => {
  const { read, shell, write } = AGENTS[name];
  const routine = (n: number) => [
    write(`note${n}.txt`, "x\n"),
    shell("git status --short"),
    shell("node --check src/a.js"),
    shell("git diff --stat"),
  ];

  const learntFrom = async (turns: object[]) => {
    const repo = bbRepo(FILES);
    const printed = await scriptedAgent(name, repo.home, [...turns, { text: "Done." }]).ask(
      "Tidy up.",
      repo.root,
    );
    const [{ verdict, recommendations }, { sequences }] = [
      await repo.json("buckmaster"),
      await repo.json("lathe"),
    ];
    const found = {
      verdict,
      habits: recommendations.map(({ habit, cases }) => `${habit}: ${cases.map(({ subject }) => subject)}`),
      sequences: sequences.map(
        ({ steps, support }) => `${steps.map(({ text }) => text).join(", ")} ×${support}`,
      ),
    };
    return { found, printed };
  };

  it("has exactly its planted habits reported", async () => {
    const { found, printed } = await learntFrom([
      ...routine(1),
      ...Array(4).fill(read("src/a.js")),
      ...routine(2),
      write("pause.txt", "x\n"),
      shell("node dump.js one"),
      shell("node dump.js two"),
      ...routine(3),
    ]);
    expect(found, printed).toEqual({
      verdict: "watch",
      habits: ["re-reads: src/a.js", "huge-outputs: node"],
      sequences: ["git status, node --check, git diff ×3"],
    });
  });

  it("has nothing reported of a clean session", async () => {
    const reads = [..."abcd"].map((file) => read(`src/${file}.js`));
    const { found, printed } = await learntFrom([
      ...reads,
      ...routine(1),
      ...routine(2),
      shell("git log -1"),
    ]);
    expect(found, printed).toEqual({ verdict: "lean", habits: [], sequences: [] });
  });
});

it("cron installs into, and removes from, a real crontab", () => {
  const repo = bbRepo(FILES);
  const bb = `'${process.execPath}' '${BIN}'`;
  // A mount of its own keeps the machine's crontabs out of it.
  const steps = `mount -t tmpfs none /var/spool/cron/crontabs
    ${bb} cron install --apply; crontab -l | wc -l
    { echo '0 5 * * * backup'; crontab -l; } | crontab -
    ${bb} cron install --every 5 --apply; crontab -l | cut -c1-11
    ${bb} cron remove --apply; crontab -l`.replaceAll("--apply", "--apply >&2");
  const asRoot = process.getuid() === 0 ? [] : ["--map-root-user"];
  const run = spawnSync("unshare", [...asRoot, "--mount", "sh", "-ec", steps], {
    cwd: repo.root,
    env: repo.env,
  });
  expect(String(run.stdout), String(run.stderr)).toBe("1\n0 5 * * * b\n*/5 * * * *\n0 5 * * * backup\n");
});
