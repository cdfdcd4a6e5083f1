// The built-in agent's first request beside Claude Code's, and a cost model of its masking. The API is scripted,
// so this measures what is sent and nothing else. Usage: node benchmarks/builtin-cost.js
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { call, costOf, MODELS, RESULT_OF_2000_TOKENS, scriptedModel } from "../e2e/support/builtin.js";
import { scriptedAgent } from "../e2e/support/real-agent.js";
import { createBundlebox } from "../packages/cli/dist/index.js";
import { ROOT } from "../scripts/workspace.js";

const TASK = "The cart total ignores the quantity of each item";
const DONE = { text: "Done." };
const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "bb-builtin-")));
const cwd = path.join(home, "shop");
fs.cpSync(path.join(ROOT, "examples/shop"), cwd, { recursive: true });
fs.writeFileSync(path.join(cwd, "a.txt"), RESULT_OF_2000_TOKENS);
execFileSync("git", ["init", "--quiet"], { cwd });

/** @type {(tape: string, model: string, turns: object[], env?: object) => Promise<{ bytes: number }[]>} */
async function requestsOf(tape, model, turns, env) {
  const api = await scriptedModel(model, turns);
  const host = await createBundlebox({
    cwd,
    env: { PATH: process.env.PATH, HOME: home, ...api.env, ...env },
  });
  const { ended, text } = await host.call("chat", { message: TASK, tape });
  if (ended !== "answered") throw new Error(text);
  host.close();
  api.close();
  return api.requests;
}

const claude = scriptedAgent("claude", home, [DONE]);
await claude.ask(TASK, cwd);
const [{ bytes: peer }] = claude.turns();
for (const model of MODELS) {
  const [{ bytes }] = await requestsOf(model, model, [DONE]);
  console.log(`${model}: ${bytes} B, ${((100 * bytes) / peer).toFixed(1)}% of Claude Code's ${peer} B`);
}

const turns = [...Array.from({ length: 79 }, () => call("read", { path: "a.txt" })), DONE];
const masked = await requestsOf("masked", MODELS[0], turns, { BB_TURN_MAX_STEPS: "80" });
const whole = await requestsOf("whole", MODELS[0], turns, {
  BB_TURN_MAX_STEPS: "80",
  BB_BUILTIN_MASK_ABOVE: "0",
});
for (const steps of [20, 25, 30, 40, 60, 80]) {
  const [cost, without] = [masked, whole].map((requests) => Math.round(costOf(requests.slice(0, steps))));
  console.log(`${steps} steps: ${cost} against ${without}, ${(cost / without).toFixed(2)}×`);
}
fs.rmSync(home, { recursive: true, force: true });
