import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

/**
 * A real git repository with these files, and a scratch home that holds only this package.
 * Returns a function that runs a command there and gives its JSON.
 */
export function project(context, files, { program = [process.env.BB ?? "__bin__"], env: more = {} } = {}) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "__name__-"));
  context.after(() => fs.rmSync(scratch, { recursive: true, force: true }));
  const [cwd, home] = [path.join(scratch, "repo"), path.join(scratch, "home")];
  fs.mkdirSync(cwd);
  fs.mkdirSync(path.join(home, "plugins"), { recursive: true });
  fs.symlinkSync(PACKAGE, path.join(home, "plugins", "__name__"), "junction");
  fs.writeFileSync(path.join(home, ".gitconfig"), "[user]\nname = Test\nemail = test@example.com\n");
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(cwd, name), text);
  const env = { PATH: process.env.PATH, HOME: home, BB_HOME: home, ...more };
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]])
    execFileSync("git", args, { cwd, env, stdio: "pipe" });

  return (args, input = "") => {
    const { stdout, stderr, error } = spawnSync(program[0], [...program.slice(1), "--json", ...args], {
      cwd,
      env,
      input,
      encoding: "utf8",
    });
    if (error || !stdout) throw error ?? new Error(stderr);
    return { ...JSON.parse(stdout), stderr };
  };
}
