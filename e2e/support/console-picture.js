// Makes docs/console.png from real runs on the example shop, by Claude Code against the scripted API.
// It needs `faketime`, which sets the agent's clock back so that the charts have several days to show.
import { execFileSync, execSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { AGENTS } from "./agents.js";
import { pinned, scriptedAgent } from "./real-agent.js";

const fromRoot = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));
const { read, write, shell } = AGENTS.claude;
const edit = (file, old_string, new_string) => ({
  tools: [{ name: "Edit", input: { file_path: `{{cwd}}/${file}`, old_string, new_string } }],
});
const test = (name, file, body) =>
  write(
    `test/${name.split(" ")[1]}.test.js`,
    `import assert from "node:assert/strict";\nimport { test } from "node:test";\nimport * as it from "../${file}";\n\ntest("${name}", () => assert.equal(${body}));\n`,
  );

const [CART, SHIPPING] = ["src/cart.js", "src/shipping.js"];
const TASKS = {
  "Raise the flat shipping rate to 5.99": [read(SHIPPING), edit(SHIPPING, "499", "599")],
  "Explain the free shipping threshold in a comment": [
    read(SHIPPING),
    edit(SHIPPING, "const FREE", "// Covers the carrier's fee.\nconst FREE"),
  ],
  "An empty order must ship for nothing": [
    read(SHIPPING),
    edit(SHIPPING, "return orderCents", "return orderCents === 0 || orderCents"),
    test("ships nothing for free", SHIPPING, "it.shippingCost(0), 0"),
    shell("node --test"),
  ],
  "A discount above 100 percent makes the total negative": [
    read(CART),
    edit(CART, "1 - discountPercent / 100", "1 - Math.min(discountPercent, 100) / 100"),
    test(
      "caps discounts at the whole price",
      CART,
      "it.cartTotal([{ priceCents: 450, quantity: 2 }], 150), 0",
    ),
    shell("node --test"),
  ],
};

/** For each of the days before today, the number of tool calls in each of that day's sessions. */
const EARLIER_DAYS = [[9, 5], [12], [], [4, 7], [11, 8], [6, 3], [14], [8, 6], [5], [], [7, 10], [9], [3, 4]];
const MODELS = ["claude-sonnet-4-5", "claude-opus-4-5"];

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "bb-picture-")));
const [cwd, home] = [path.join(scratch, "shop"), path.join(scratch, "home")];
fs.cpSync(fromRoot("examples/shop"), cwd, { recursive: true });
fs.mkdirSync(home);
fs.writeFileSync(path.join(home, ".gitconfig"), "[user]\nname = Example\nemail = example@example.com\n");
const env = {
  PATH: process.env.PATH,
  HOME: home,
  BB_LANES_AGENT: "claude",
  BB_LANES_MODEL: MODELS[0],
  BB_LANES_DAILY_BUDGET_USD: "0.5",
};
const bb = (argv, moreEnv) =>
  spawnSync(process.execPath, [fromRoot("bin/bb.js"), ...argv], {
    cwd,
    env: { ...env, ...moreEnv },
    stdio: "inherit",
  });

for (const argv of ["init -q -b main", "add -A", "commit -qm Start"])
  execFileSync("git", argv.split(" "), { cwd, env });
for (const [day, sessions] of EARLIER_DAYS.entries()) {
  const program = path.join(home, "earlier-claude");
  const script = `#!/bin/sh\nexec faketime --exclude-monotonic -f -${day + 1}d '${pinned("node_modules/.bin/claude")}' "$@"\n`;
  fs.writeFileSync(program, script, { mode: 0o755 });
  for (const [index, calls] of sessions.entries()) {
    const turns = [
      ...Array.from({ length: calls }, (_, n) => read(n % 2 ? CART : SHIPPING)),
      { text: "Done." },
    ];
    const argv = [...AGENTS.claude.headless, "--model", MODELS[index]];
    await scriptedAgent("claude", home, turns, { program }).ask("How is a total worked out?", cwd, argv);
  }
}
bb(["scan"]);
for (const [task, turns] of Object.entries(TASKS))
  bb(["work", task, "--apply"], scriptedAgent("claude", home, [...turns, { text: "Done." }]).env);
bb(["console", "build"]);

const browser = await chromium.launch({
  executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
});
const page = await browser.newPage({ viewport: { width: 1200, height: 1000 } });
await page.goto(pathToFileURL(path.join(cwd, ".bundlebox/out/console.html")).href);
const lanes = await page.locator("#panel-lanes").boundingBox();
await page.screenshot({
  path: fromRoot("docs/console.png"),
  fullPage: true,
  clip: { x: 0, y: 0, width: 1200, height: lanes.y + lanes.height + 17 },
});
await browser.close();
fs.rmSync(scratch, { recursive: true });
