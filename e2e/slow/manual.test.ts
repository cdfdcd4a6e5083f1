// Runs the commands in the manual's shell blocks, page by page, in a copy of an example with a scripted agent.
import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { matchCommand, parseGlobals, parseInput } from "../../packages/lib-cli/src/internal.ts";
import { bbRepo, BIN, ROOT } from "../support/bb.ts";
import { call, MODELS, scriptedModel } from "../support/builtin.js";
import { shell, writeSession } from "../support/claude-session.ts";
import { start } from "../support/processes.ts";
import { freePort } from "../support/redis.js";

/** These are only read as `bb` would read them. The suite that runs their like is named. */
const ELSEWHERE = {
  "pull-requests": /--issue|git (?:review|ready|merge)|^gh /,
  workers: /bb worker|bullmq/,
  dotty: /bb dotty/,
  console: /bb console$/,
  chat: /bb chat$|bb chat --tape/,
  usage: /--probe|tokens calibrate/,
  "bench-own": /bb bench/,
  plugins: /mcp:shop|bb shop /,
  auditor: /auditor record/,
  learning: /scripts run/,
  wired: /^claude /,
};
/** The installing and measuring of bundlebox itself have suites and scripts of their own. */
const PAGES = fs
  .readdirSync(path.join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md") && name !== "benchmarks.md");

const textOf = (page: string) => fs.readFileSync(path.join(ROOT, "docs", page), "utf8");
const linesOf = (page: string) =>
  [...textOf(page).matchAll(/^```sh\n(?!#!)([^]*?)^```/gm)]
    .flatMap(([, block]) => block.split("\n"))
    .map((line) => line.replace(/(?:^|\s+)# .*/, ""))
    .filter(Boolean);

const runnableIn = (page: string) =>
  linesOf(page).filter((line) => !Object.values(ELSEWHERE).some((pattern) => pattern.test(line)));

function example(name: string) {
  const repo = bbRepo();
  fs.cpSync(path.join(ROOT, "examples", name), repo.root, { recursive: true });
  repo.commit();
  return repo;
}

describe.for(PAGES.filter((page) => runnableIn(page).length > 0))("%s", (page) => {
  it("has commands that run", async () => {
    const isService = page === "scenarios.md" || page === "running-systems.md";
    const repo = example(isService ? "bookmarks" : "shop");
    const api = await scriptedModel(MODELS[0], [call("read", { path: "README.md" }), { text: "Done." }]);
    onTestFinished(api.close);
    writeFiles(repo.home, {
      "bin/bb": `#!/bin/sh\nexec '${process.execPath}' '${BIN}' "$@"\n`,
      "bin/crontab": '#!/bin/sh\n[ "$1" = -l ] || cat >/dev/null\n',
      "bin/aws": "#!/bin/sh\ncat >/dev/null\n",
    });
    Object.assign(repo.env, api.env, { PATH: `${repo.home}/bin:${repo.env.PATH}` });
    const stand = await (isService ? prepareService : prepareShop)(repo, page);

    const lines = runnableIn(page).map((line) =>
      Object.entries(stand).reduce((text, [shown, real]) => text.replaceAll(shown, real), line),
    );
    // Exit 1 is a red result, which is an answer.
    const script = lines.map((line, at) => `${line}\n[ $? -lt 2 ] || echo ${at} >> ~/refused`).join("\n");
    const { stderr } = await start("bash", ["--norc", "-o", "pipefail", "-c", script], {
      cwd: repo.root,
      env: repo.env,
    }).done;
    const log = path.join(repo.home, "refused");
    const refused = fs.existsSync(log) ? fs.readFileSync(log, "utf8").trim().split("\n") : [];
    expect(
      refused.map((at) => lines[at]),
      stderr.match(/^(?:error|bash).*\n.*/gm)?.join("\n"),
    ).toEqual([]);
  });
});

/** Makes what the page takes for granted, and returns the real values for its made-up ones. */
async function prepareShop(repo, page: string) {
  const test =
    'import test from "node:test";\nimport * as cart from "../src/cart.js";\ntest("caps", () => cart.capped.valueOf());\n';
  repo.agent({ "test/capped.test.js": test }, "echo 'export const capped = true;' >> src/cart.js");
  writeSession(repo, "4f46ddc2", ["Go", shell("npm test")]);
  repo.commit({
    "issue.md": "Shipping is charged on orders over the free limit\n",
    "PLAN.md": "## Phase 1: Parse dates\n\nCheck: `npm test`\n",
    "step.json": { scores: { acceptance: 1, influence: 0, risk: 0, cost: 0 }, criteria: { threshold: 0.6 } },
    "lint.py": "import os\n",
  });
  repo.git("update-ref", "refs/remotes/origin/main", "HEAD");
  const { findings } = await repo.json("scan");
  const stand = {
    "3f9a": findings.find(({ handling }) => handling === "fixer")?.id ?? findings[0].id,
    "bb finish lint":
      "printf '# Gates: x\\n- [ ] G1: It holds\\n  CHECK: npm test\\n  EXPECT: pass\\n' > GATES.md; bb finish lint",
    "src/api": "src",
    "src/config": "src",
    "src/billing": "src",
  };
  if (!/r1a2b3c-L1|show lanes|bb tape/.test(linesOf(page).join())) return stand;
  const { lanes } = await repo.json("work", "Cap the discount", "--apply");
  for (const folder of [repo.root, lanes[0].worktree])
    fs.appendFileSync(path.join(folder, "src/cart.js"), "// A note\n");
  return { ...stand, "r1a2b3c-L1": lanes[0].id };
}

async function prepareService(repo) {
  repo.commit({ ".bundlebox/runbook": null, "test/a.js": "" });
  const port = String(await freePort());
  const { child, output } = start(process.execPath, ["src/server.js"], {
    cwd: repo.root,
    env: { PORT: port },
  });
  onTestFinished(() => void child.kill());
  await expect.poll(() => output.stdout, { timeout: 30_000 }).not.toBe("");
  onTestFinished(async () => void (await repo.bb("runbook", "down", "--apply")));
  repo.env.PORT = String(await freePort());
  const base = `http://127.0.0.1:${port}`;
  return {
    "http://localhost:3000": base,
    "http://127.0.0.1:3000": base,
    "port:5432": `port:${port}`,
    "--path /orders --rate": `--base ${base} --seconds 1 --path /orders --rate`,
  };
}

it("names only commands and flags that exist, in its sentences too", async () => {
  const host = await example("shop").host();
  const faults: string[] = [];
  let checked = 0;
  for (const page of ["../README.md", ...PAGES]) {
    const inline = [...textOf(page).matchAll(/`(bb [a-z][^`]*)`/g)].map(([, line]) => line);
    for (const line of [...inline, ...linesOf(page).filter((each) => each.startsWith("bb "))]) {
      const words = line
        .replace(/ [|>&].*| -- .*/, "")
        .replaceAll(/"[^"]*"/g, "text")
        .replaceAll(/[[\]]/g, "")
        .split(/\s+/)
        .slice(1);
      if (/^(?:completion|shop|--help)/.test(words[0])) continue;
      try {
        const { name } = matchCommand(host, parseGlobals(words).words);
        const flags = words.filter((word) => word.startsWith("--")).flatMap((flag) => [flag, "1"]);
        parseInput(host, await host.load("commands", name), flags, flags.length);
        checked++;
      } catch (error) {
        faults.push(`${page}: ${line}: ${error.message}`);
      }
    }
  }
  expect([faults, checked > 200]).toEqual([[], true]);
});
