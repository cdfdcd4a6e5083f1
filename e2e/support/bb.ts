import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { type Files, testRepo, writeFiles } from "@bundlebox/testkit";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = path.join(ROOT, "bin/bb.js");

// Toolchains find themselves through HOME, which tests replace.
const TOOLCHAIN_HOMES = {
  RUSTUP_HOME: process.env.RUSTUP_HOME ?? path.join(os.homedir(), ".rustup"),
  PYENV_ROOT: process.env.PYENV_ROOT ?? path.join(os.homedir(), ".pyenv"),
  GOCACHE: path.join(os.tmpdir(), "bb-go-cache"),
};

/** A repository with the whole `bb` distribution, and no agent of this machine's on its PATH. */
export function bbRepo(files: Files = {}) {
  const repo = testRepo(files, { distribution: path.join(ROOT, "packages/cli") });
  Object.assign(repo.env, TOOLCHAIN_HOMES, {
    npm_config_update_notifier: "false",
    BB_LANES_AGENT: "custom",
    // Most scripted agents would only do the same again. Tests of the loop unset this.
    BB_LANES_MAX_ATTEMPTS: "1",
  });

  const json = async (...argv: string[]) => {
    const { exitCode, stdout, stderr } = await repo.bb("--json", ...argv);
    return { exitCode, stderr, ...JSON.parse(stdout) };
  };

  /** Makes the agent a script that writes these files, then runs this shell text. */
  const agent = (edits: Files, shell = "") => {
    const written = Object.entries(edits).filter(([, content]) => content !== null);
    const deleted = Object.keys(edits).filter((name) => edits[name] === null);
    writeFiles(repo.home, { edits: null });
    writeFiles(path.join(repo.home, "edits"), Object.fromEntries(written));
    const steps = [
      written.length > 0 && 'cp -R "$HOME/edits/." .',
      ...deleted.map((name) => `rm '${name}'`),
      shell,
    ];
    writeFiles(repo.home, { "agent.sh": `#!/bin/sh\n${steps.filter(Boolean).join("\n")}\n` });
    repo.env.BB_LANES_CUSTOM_COMMAND = `${repo.home}/agent.sh {prompt_file}`;
  };

  /** Runs a task with an agent that makes these edits. */
  const work = async (edits: Files, { shell = "", flags = [] as string[] } = {}) => {
    agent(edits, shell);
    const report = await json("work", "Make add return the sum", "--apply", ...flags);
    return { ...report, lane: report.lanes?.[0] };
  };
  return Object.assign(repo, { json, agent, work });
}

export function evidenceOf(lane, effect: string): string[] {
  return lane.evidence
    .filter((item) => item.effect === effect)
    .map((item) => `${item.subject}: ${item.summary}`);
}

/** A PATH with git and nothing else. */
export function onlyGit(repo): string {
  const git = repo.env.PATH.split(path.delimiter)
    .map((folder) => path.join(folder, "git"))
    .find((file) => fs.existsSync(file));
  fs.mkdirSync(path.join(repo.home, "bin"));
  fs.symlinkSync(git, path.join(repo.home, "bin/git"));
  return path.join(repo.home, "bin");
}
