// What each page of the manual takes for granted. A setting returns the real values for the page's made-up ones.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { expect, onTestFinished } from "vitest";
import { bbRepo, BIN, ROOT } from "./bb.ts";
import { botApi } from "./bot-api.ts";
import { call, MODELS, scriptedModel } from "./builtin.js";
import { shell, writeSession } from "./claude-session.ts";
import { withFleet } from "./fleet.ts";
import { checkRun, startGitHub } from "./github.ts";
import { start } from "./processes.ts";
import { pinned, scriptedAgent } from "./real-agent.js";
import { freePort } from "./redis.js";

const TASK = "Cap the discount";
const CAPPED_TEST = `import test from "node:test";
import * as cart from "../src/cart.js";
test("caps", () => cart.capped.valueOf());
`;
const CAP = "echo 'export const capped = true;' >> src/cart.js";

export function example(name: string) {
  const repo = bbRepo();
  fs.cpSync(path.join(ROOT, "examples", name), repo.root, { recursive: true });
  repo.commit();
  return repo;
}

export async function setUpPage(page: string) {
  const repo = SERVICE_PAGES.includes(page) ? example("bookmarks") : await shop();
  return { repo, realValues: (await SETTINGS[page]?.(repo)) ?? {} };
}

/** The shop, with a custom agent that proves its task and a model for the built-in one. */
async function shop() {
  const repo = example("shop");
  repo.agent({ "test/capped.test.js": CAPPED_TEST }, CAP);
  const api = await scriptedModel(MODELS[0], [
    call("write", { path: "test/capped.test.js", content: CAPPED_TEST }),
    call("shell", { command: CAP }),
    { text: "Done." },
  ]);
  onTestFinished(api.close);
  Object.assign(repo.env, api.env);
  return repo;
}

/** A finished lane, with an edit of the user's in it. */
async function lane(repo): Promise<string> {
  const [{ id, worktree }] = (await repo.json("work", TASK, "--apply")).lanes;
  fs.appendFileSync(path.join(worktree, "src/cart.js"), "// A note\n");
  return id;
}

async function bookmarksServer(repo) {
  const port = String(await freePort());
  const { child, output } = start(process.execPath, ["src/server.js"], {
    cwd: repo.root,
    env: { PORT: port },
  });
  onTestFinished(() => void child.kill());
  await expect.poll(() => output.stdout, { timeout: 30_000 }).not.toBe("");
  return port;
}

/** A page that shows what ./add-item.sh has added. */
async function cartPage(repo) {
  const items = path.join(repo.home, "items");
  writeFiles(repo.home, { items: "" });
  repo.commit({ "add-item.sh": `#!/bin/sh\necho '<p>Tea</p>' >> '${items}'\n` });
  const server = http.createServer((_request, response) =>
    response.setHeader("content-type", "text/html").end(`<h1>Total</h1>${fs.readFileSync(items)}`),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/cart`;
}

const SERVICE_PAGES = ["scenarios.md", "running-systems.md"];

const SETTINGS = {
  "automation.md"(repo) {
    writeFiles(repo.home, { "bin/crontab": '#!/bin/sh\n[ "$1" = -l ] || cat >/dev/null\n' });
  },

  "bill.md"(repo) {
    writeSession(repo, "4f46ddc2", ["Go", shell("npm test")]);
    // The probe's recorder is bundlebox's own, so bundlebox starts in the agent's namespace.
    const { env } = scriptedAgent("claude", repo.home, [], { program: process.execPath });
    const inNamespace = path.join(env.PATH.split(path.delimiter)[0], "claude");
    Object.assign(repo.env, env, { PATH: repo.env.PATH, BB_LANES_AGENT: "claude" });
    return {
      "bb tokens profile": `PATH="${pinned("node_modules/.bin")}:$PATH" '${inNamespace}' '${BIN}' tokens profile`,
    };
  },

  async "chat.md"(repo) {
    Object.assign(repo.env, (await botApi()).env);
    return { "r5dc283-L1": await lane(repo), "=ID": "=7", GROUP_ID: "-100" };
  },

  "code-index.md"(repo) {
    repo.commit({
      "src/config/parse.js": "export function parseLimit() {}\n",
      "query.py": "class QuerySet:\n    def get_or_create(self): ...\n    def union(self): ...\n",
    });
    repo.write({ "src/config/parse.js": "export function parseLimit(text) {}\n" });
  },

  "console.md": () => ({ "exec bb console": "exec bb console --port 0" }),

  "findings.md"(repo) {
    repo.git("update-ref", "refs/remotes/origin/main", "HEAD");
    repo.commit({ "lint.py": "import os\n" });
  },

  "finish.md": () => ({
    "bb finish lint":
      "printf '# Gates: x\\n- [ ] G1: It holds\\n  CHECK: npm test\\n  EXPECT: fail 0\\n' > GATES.md; bb finish lint",
  }),

  async "fixing.md"(repo) {
    return { "3f9a": (await repo.json("scan")).findings[0].id };
  },

  async "frames.md"(repo) {
    await lane(repo);
  },

  async "git.md"(repo) {
    const hub = await startGitHub(repo);
    hub.issues[42] = { title: TASK, body: "The total goes below zero.", state: "open" };
    hub.checks.push(checkRun("test", "SUCCESS"));
    Object.assign(repo.env, { BB_GIT_ALLOW_MERGE: "true", BB_GIT_REQUIRE_APPROVALS: "0" });
    const id = await lane(repo);
    return {
      " 57": " 1",
      "r1a2b3c-L1": id,
      "bb git commit --scope":
        "mkdir src/billing; echo 'export {};' > src/billing/round.js; bb git commit --scope",
    };
  },

  async "learning.md"(repo) {
    const habit = ["git add -A", "git commit -m 'Go on'", "git status"].map((line) => shell(line));
    for (const id of ["s1", "s2", "s3"]) writeSession(repo, id, ["Go", ...habit]);
    await repo.bb("lathe", "build", "--apply");
    repo.write({ "notes.txt": "To commit.\n" });
  },

  "managing-plugins.md": () => ({
    "python3 /path/to/shop_server.py": `${process.execPath} ${ROOT}e2e/support/mcp-server.js`,
  }),

  async "oversight.md"(repo) {
    repo.commit({
      "src/api/rates.js": 'import got from "got";\nexport const rates = (url) => got(url);\n',
      "test/rates.test.js": 'import { rates } from "../src/api/rates.js";\nrates.valueOf();\n',
      "src/index.js": 'export { rates } from "./api/rates.js";\n',
      "package.json": { type: "module", main: "src/index.js", dependencies: { got: "14.0.0" } },
    });
    const { content, standards } = await repo.json("auditor", "brief", "src/api");
    const met = standards.map((id) => [id, { verdict: "met", evidence: "Read rates()." }]);
    writeFiles(repo.home, {
      "form.json": { area: "src/api", content, reviewer: "a script", standards: Object.fromEntries(met) },
    });
    return { FORM: "~/form.json" };
  },

  async "pinpoint.md"(repo) {
    const issue = {
      __typename: "Issue",
      title: "Shipping is charged",
      body: "On orders over the free limit",
    };
    repo.commit({ "issue.md": issue.body });
    (await startGitHub(repo)).intercept = () => [200, { data: { repository: { issue } } }];
  },

  async "running-systems.md"(repo) {
    repo.commit({ ".bundlebox/runbook": null, "test/a.js": "" });
    const port = await bookmarksServer(repo);
    onTestFinished(async () => void (await repo.bb("runbook", "down", "--apply")));
    repo.env.PORT = String(await freePort());
    const base = `http://127.0.0.1:${port}`;
    return {
      "runbook init": `runbook init --port ${repo.env.PORT}`,
      "http://localhost:3000/cart": `${await cartPage(repo)} --timeout 60`,
      "http://localhost:3000": base,
      "--seconds 3": "--seconds 1",
      "--rate 500": `--rate 500 --base ${base} --seconds 1`,
      "/orders": "/health",
      "port:5432": `port:${port}`,
    };
  },

  "savings.md"(repo) {
    const file = path.join(repo.root, "src/cart.js");
    repo.commit({ "src/cart.js": `${fs.readFileSync(file)}export const capped = true;\n` }, `Fix: ${TASK}`);
    repo.env.BB_LANES_AGENT = "builtin";
  },

  "scenarios.md": async (repo) => ({ "127.0.0.1:3000": `127.0.0.1:${await bookmarksServer(repo)}` }),

  async "tape.md"(repo) {
    writeFiles(repo.home, { "bin/aws": "#!/bin/sh\ngrep -c . >/dev/null\n" });
    await repo.bb("chat", "Hello");
  },

  "verdicts.md"(repo) {
    repo.commit({
      "PLAN.md": "## Phase 1: Parse dates\n\nCheck: `npm test`\n",
      "step.json": {
        scores: { acceptance: 1, influence: 0, risk: 0, cost: 0 },
        criteria: { threshold: 0.6 },
      },
    });
  },

  "wiring.md"(repo) {
    Object.assign(repo.env, scriptedAgent("claude", repo.home, []).env);
    return { "path/to/this/clone": ROOT };
  },

  async "workers.md"(repo) {
    await withFleet(repo);
    await repo.plan(2);
    return { "git@example.com:team/app.git": `${repo.remote} --agents tally` };
  },
};
