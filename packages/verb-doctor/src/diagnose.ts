import fs from "node:fs";
import path from "node:path";
import { type Diagnosis, type Host, isUserError, messageOf } from "@bundlebox/core";
import { loadKernel } from "@bundlebox/kernel";
import { git, headCommit, openTree } from "@bundlebox/lib-git";
import { budgetOf, checkSeed, chooseAgent, laneRecords, lanesFolder, reconcile } from "@bundlebox/lib-lane";
import { findProgram } from "@bundlebox/lib-process";
import { describeStep, inferProject } from "@bundlebox/lib-project";
import { count } from "@bundlebox/lib-text";

type Result = Omit<Diagnosis, "name">;

const ok = (detail: string): Result => ({ state: "ok", detail });

/** Each looks, and runs nothing of the project's. A thrown error becomes a problem. */
const CHECKS: Record<string, (host: Host) => Promise<Result>> = {
  async git(host) {
    const version = /\d+\.\d+\.\d+/.exec(await git(host, ["--version"]))?.[0] ?? "0.0.0";
    const [major = 0, minor = 0] = version.split(".").map(Number);
    if (major * 100 + minor < 230)
      return { state: "problem", detail: `git ${version} is too old`, fix: "Install git 2.30 or later." };
    return ok(`git ${version}, at commit ${(await headCommit(host)).slice(0, 8)}`);
  },

  config: async ({ configFile, root }) => ok(configFile ? path.relative(root, configFile) : "defaults"),

  async plugins(host) {
    const failures = host.problems.map(({ plugin, message, fix }) => ({
      message: `${plugin}: ${message}`,
      fix,
    }));
    const loads = (["commands", "detectors", "executors"] as const).flatMap((kind) =>
      host.list(kind).map(({ name }) => host.load(kind, name)),
    );
    for (const result of await Promise.allSettled(loads))
      if (result.status === "rejected") failures.push(result.reason);
    if (failures.length === 0) return ok(`${count(host.plugins.length, "plugin")} loaded`);
    return {
      state: "problem",
      detail: failures.map(({ message }) => message).join("\n"),
      fix: failures[0]?.fix,
    };
  },

  async kernel({ env }) {
    const { kind } = await loadKernel(env.BB_KERNEL);
    return ok(kind === "native" ? "native" : "portable (the same answers as the native one, more slowly)");
  },

  async ledger(host) {
    host.ledger.require("writable");
    await reconcile(host);
    const interrupted = laneRecords(host).filter(
      ({ verdict, claim }) => !claim && verdict?.status === "interrupted" && verdict.reason !== "setup",
    );
    if (interrupted.length === 0) return ok("writable");
    return {
      state: "warning",
      detail: `${count(interrupted.length, "lane is", "lanes are")} interrupted`,
      fix: `Run "${host.bin} run --resume --apply".`,
    };
  },

  async agent(host) {
    const { name, missing } = await chooseAgent(host, host.config.lanes.agent);
    if (missing) return { state: "warning", detail: missing.message, fix: missing.fix };
    const request = {
      config: host.config,
      env: host.env,
      cwd: host.root,
      promptFile: "",
      model: "",
      budget: budgetOf(host),
    };
    return ok(`${name}; billing: ${(await host.load("adapters", name, "launch")).launch(request).billing}`);
  },

  async gates(host) {
    const { install, checks } = await inferProject(await openTree(host), host);
    const programs = [...install, ...checks].flatMap(
      ({ command }) => /^(?:npm|pnpm|yarn|bun|python3?|go|cargo|mvn|gradle|make)(?= )/.exec(command) ?? [],
    );
    const absent = [...new Set(programs)].filter((program) => !findProgram(program, host.env));
    if (absent.length > 0)
      return {
        state: "problem",
        detail: `the project needs ${absent.join(", ")}`,
        fix: "Install it, or set lanes.install and kernel.gates.",
      };
    if (checks.some(({ role }) => role === "test")) return ok(checks.map(describeStep).join("; "));
    return {
      state: "warning",
      detail: "no test command was found, so only a --check can prove a task",
      fix: "Set kernel.gates.",
    };
  },

  async worktrees(host) {
    checkSeed(host.root, host.config.kernel.seed);
    const folder = lanesFolder(host);
    let existing = folder;
    while (!fs.existsSync(existing)) existing = path.dirname(existing);
    try {
      fs.accessSync(existing, fs.constants.W_OK);
    } catch {
      return {
        state: "problem",
        detail: `${existing} is not writable`,
        fix: "Set lanes.dir to a folder that you can write to.",
      };
    }
    if (!/[/\\]\.[^/\\]/.test(folder)) return ok(folder);
    return {
      state: "warning",
      detail: `${folder} is under a dot-folder, which some tools refuse to serve or scan`,
      fix: "Set lanes.dir to a plain path.",
    };
  },
};

export async function diagnose(host: Host): Promise<Diagnosis[]> {
  const diagnoses: Diagnosis[] = [];
  for (const [name, check] of Object.entries(CHECKS)) {
    const result = await check(host).catch((error: unknown): Result => ({
      state: "problem",
      detail: messageOf(error),
      fix: isUserError(error) ? error.fix : undefined,
    }));
    diagnoses.push({ name, ...result });
  }
  return diagnoses;
}
