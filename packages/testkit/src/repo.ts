import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Readable } from "node:stream";
import { type Bundlebox, type BundleboxOptions, createBundlebox } from "@bundlebox/core";
import { runCli } from "@bundlebox/lib-cli";
import { onTestFinished } from "vitest";

/** Contents by path. An object is written as JSON, and null deletes the file. */
export type Files = Record<string, string | Uint8Array | object | null>;

export interface RepoOptions {
  /** Folders of the plugins under test. */
  plugins?: string[];
  /** A distribution's folder, for all of its plugins. */
  distribution?: string | URL;
}

export interface CliResult {
  exitCode: number;
  stdout: string;
  stderr: string;
}

export interface TestRepo {
  root: string;
  /** A scratch folder beside the repository, which is also HOME. */
  home: string;
  /** The whole environment that commands get. Tests may change it. */
  env: Record<string, string | undefined>;
  /** What the next commands read on standard input. */
  stdin?: string | Uint8Array;
  write(files: Files): void;
  git(...args: string[]): string;
  /** Writes the files, commits everything, and returns the commit. */
  commit(files?: Files, message?: string): string;
  /** Runs the command line in this process. */
  bb(...argv: string[]): Promise<CliResult>;
  host(options?: BundleboxOptions): Promise<Bundlebox>;
}

export function writeFiles(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (content === null) fs.rmSync(file, { recursive: true, force: true });
    else if (typeof content === "string" || content instanceof Uint8Array) {
      fs.writeFileSync(file, content, {
        mode: typeof content === "string" && content.startsWith("#!") ? 0o755 : 0o644,
      });
    } else fs.writeFileSync(file, `${JSON.stringify(content, null, 2)}\n`);
  }
}

/** A real git repository with the files committed, cut off from the user's settings and removed when the test ends. */
export function testRepo(
  files: Files = {},
  { plugins, distribution = new URL("..", import.meta.url) }: RepoOptions = {},
): TestRepo {
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "bb-test-")));
  onTestFinished(() => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  const [root, home] = [path.join(scratch, "repo"), path.join(scratch, "home")];
  fs.mkdirSync(root);
  writeFiles(home, {
    ".gitconfig": "[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n",
  });

  const repo: TestRepo = {
    root,
    home,
    env: { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: "1", BB_KERNEL: process.env.BB_KERNEL },
    write: (changes) => writeFiles(root, changes),
    git: (...args) =>
      execFileSync("git", args, { cwd: root, env: repo.env, encoding: "utf8", stdio: "pipe" }).trimEnd(),
    commit(changes = {}, message = "Change") {
      repo.write(changes);
      repo.git("add", "--all");
      repo.git("commit", "--quiet", "--allow-empty", "--message", message);
      return repo.git("rev-parse", "HEAD");
    },
    async bb(...argv) {
      const output = { stdout: "", stderr: "" };
      const { stdin } = repo;
      const exitCode = await runCli({
        name: "bb",
        root: distribution,
        plugins,
        embedded: {
          argv,
          cwd: root,
          env: repo.env,
          stdout: { write: (text) => (output.stdout += text) },
          stderr: { write: (text) => (output.stderr += text) },
          stdin: stdin === undefined ? undefined : () => Readable.from([Buffer.from(stdin)]),
        },
      });
      return { exitCode, ...output };
    },
    async host(options) {
      const host = await createBundlebox({ cwd: root, env: repo.env, distribution, plugins, ...options });
      onTestFinished(host.close);
      return host;
    },
  };
  repo.git("init", "--quiet");
  if (Object.keys(files).length > 0) repo.commit(files, "Start");
  return repo;
}
