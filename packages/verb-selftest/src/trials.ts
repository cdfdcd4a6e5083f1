import assert from "node:assert";
import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Host } from "@bundlebox/core";
import { addonFile, disagreements, loadKernel, nativeKernel } from "@bundlebox/kernel";
import { commandLine, findProgram, runProcess, shellArgv } from "@bundlebox/lib-process";
import type { Scratch } from "./scratch.ts";

export interface Trial {
  name: string;
  /** Why it cannot be tried here, if so. */
  lacks(host: Host): string | false | undefined;
  /** Says what held, or throws what did not. */
  run(scratch: Scratch): Promise<string>;
}

const TASK = "Make addPrices in calc.js return the sum";

function without(
  host: Host,
  kind: "commands" | "adapters" | "detectors",
  ...names: string[]
): string | undefined {
  const absent = names.find((name) => !host.list(kind).some((entry) => entry.name === name));
  return absent && `${absent} is not installed`;
}

export const TRIALS: Trial[] = [
  {
    name: "kernels",
    lacks: () => !fs.existsSync(addonFile()) && "only the portable kernel is here",
    async run() {
      const differing = await disagreements(nativeKernel(), await loadKernel("portable"));
      assert(differing.length === 0, `the kernels disagree on ${differing.join(", ")}`);
      return "the native and the portable one agree";
    },
  },
  {
    name: "ledger",
    lacks: () => false,
    async run({ open }) {
      const written = { root: 'a "b" \0 合计 😀', id: String(Math.random()) };
      const writer = await open();
      writer.ledger.require("writable");
      writer.ledger.append("selftest", "finding.resolved", written);
      writer.close();
      const [entry] = (await open()).ledger.read({ stream: "selftest" });
      assert(isDeepStrictEqual(entry?.data, written), "an entry did not come back as it was written");
      return "an entry comes back whole after a reopening";
    },
  },
  {
    name: "index",
    lacks: (host) => without(host, "commands", "pinpoint"),
    async run({ open }) {
      const { files, brief } = await (await open()).call("pinpoint", { task: TASK });
      assert(
        files[0]?.path === "src/calc.js" && brief.includes("return a - b"),
        "pinpoint missed a named function",
      );
      return "pinpoint quotes a named function";
    },
  },
  {
    name: "detectors",
    lacks: (host) => without(host, "commands", "scan") ?? without(host, "detectors", "merge-markers"),
    async run({ open }) {
      const { findings, errors, ran } = await (await open()).call("scan");
      assert(
        errors.length === 0,
        errors.map(({ detector, message }) => `${detector}: ${message}`).join("; "),
      );
      assert(
        findings.some(({ path: file }) => file === "notes.txt"),
        "a planted conflict was not found",
      );
      return `all ${ran.length} run, and a planted conflict is found`;
    },
  },
  {
    name: "hooks",
    lacks: (host) => without(host, "commands", "wire", "hook") ?? without(host, "adapters", "claude"),
    async run({ open, root, env }) {
      await (await open()).call("wire", { agents: ["claude"] }, { apply: true });
      const { hooks } = JSON.parse(fs.readFileSync(path.join(root, ".claude/settings.local.json"), "utf8"));
      const input = JSON.stringify({
        session_id: "selftest",
        hook_event_name: "UserPromptSubmit",
        prompt: TASK,
      });
      const argv = shellArgv(hooks.UserPromptSubmit[0].hooks[0].command, env);
      const { tail } = await runProcess({ argv, cwd: root, env, input, timeoutSeconds: 60 });
      assert(tail.includes("src/calc.js"), `the wired hook gave no map${tail && `: ${tail.slice(-300)}`}`);
      return "the wired command answers a prompt with its map";
    },
  },
  {
    name: "proof",
    lacks: (host) => without(host, "commands", "work") ?? without(host, "adapters", "custom"),
    async run({ open, home }) {
      const verdictOn = async (operator: string): Promise<string | undefined> => {
        const agent = path.join(home, "agent.cjs");
        const edit = `fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace("a - b", "a ${operator} b"));`;
        fs.writeFileSync(agent, `const fs = require("node:fs"), file = "src/calc.js";\n${edit}\n`);
        const host = await open({
          BB_LANES_CUSTOM_COMMAND: commandLine([process.execPath, agent]),
          BB_LANES_MAX_ATTEMPTS: "1",
        });
        const check = [commandLine([process.execPath, "check.js"])];
        return (await host.call("work", { task: TASK, check, agent: "custom" }, { apply: true })).lanes[0]
          ?.status;
      };
      const [right, wrong] = [await verdictOn("+"), await verdictOn("*")];
      assert(right === "proven" && wrong === "failed", `a right edit was ${right}, and a wrong one ${wrong}`);
      return "a script's right edit is proven, and its wrong one fails";
    },
  },
  {
    name: "expert",
    lacks: (host) =>
      without(host, "commands", "buckmaster rules") ??
      (![host.env.BB_PYTHON, "python3", "python"].some((name) => name && findProgram(name, host.env)) &&
        "there is no Python"),
    async run({ open }) {
      assert((await (await open()).call("buckmaster rules")).rules.length > 0, "the expert has no rules");
      return "Python answers";
    },
  },
];
