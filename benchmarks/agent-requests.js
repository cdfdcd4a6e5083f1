// The size of each pinned agent's first request: as a person starts it, lean as in a lane, and wired.
// The API is scripted, so this measures what is sent and nothing else. Usage: node benchmarks/agent-requests.js [AGENT...]
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { countTokens } from "gpt-tokenizer";
import { AGENTS } from "../e2e/support/agents.js";
import { scriptedAgent } from "../e2e/support/real-agent.js";
import { createBundlebox } from "../packages/cli/dist/index.js";
import { ROOT } from "../scripts/workspace.js";

const TASK = "The cart total ignores the quantity of each item";
const names =
  process.argv.length > 2 ? process.argv.slice(2) : ["claude", "codex", "gemini", "opencode", "copilot"];

/** @param {string} name */
async function measure(name) {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "bb-requests-")));
  const cwd = path.join(home, "shop");
  const env = { PATH: process.env.PATH, HOME: home };
  fs.cpSync(path.join(ROOT, "examples/shop"), cwd, { recursive: true });
  execFileSync("git", ["init", "--quiet"], { cwd, env });
  const host = await createBundlebox({ cwd, env });

  /** @type {(argv?: string[], variables?: object) => Promise<{ bytes: number, tokens: number, text: string }>} */
  const firstRequest = async (argv, variables) => {
    const agent = scriptedAgent(name, home, [{ text: "Done." }]);
    await agent.ask(TASK, cwd, argv, variables);
    const [{ bytes, body }] = agent.turns();
    const text = JSON.stringify(body);
    return { bytes, tokens: countTokens(text), text };
  };
  const standard = await firstRequest(AGENTS[name].headless);
  const budget = { timeoutSeconds: 60, maxTurns: 9, maxUsd: 0 };
  const request = { config: host.config, env, cwd, promptFile: path.join(home, "prompt"), model: "", budget };
  const launch = (await host.load("adapters", name, "launch")).launch(request);
  const lean = await firstRequest(launch.argv.slice(1), launch.env);
  await host.call("wire", { agents: [name] }, { apply: true });
  const wired = await firstRequest(AGENTS[name].headless);
  if (!wired.text.includes("bundlebox map:")) throw new Error(`${name} was sent no map`);
  host.close();
  fs.rmSync(home, { recursive: true, force: true });

  const size = ({ bytes, tokens }) => `${bytes.toLocaleString("en")} B, ${tokens.toLocaleString("en")}`;
  const share = Math.round((100 * lean.tokens) / standard.tokens);
  return `| ${name} | ${size(standard)} | ${size(lean)} | ${share}% | +${(wired.tokens - standard.tokens).toLocaleString("en")} |`;
}

console.log(
  "| Agent | Default (bytes, tokens) | Lean | Lean's share | Wiring adds (tokens) |\n|---|--:|--:|--:|--:|",
);
for (const name of names) console.log(await measure(name));
