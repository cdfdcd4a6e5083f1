// A cloned repository can steer npm through .npmrc, git dependencies, version managers and node_modules/.bin.
// So npm runs in a scratch folder that holds only the manifests and the lockfile, with the user's own settings.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Environment, Fixer, Host } from "@bundlebox/core";
import { findProgram, runProcess } from "@bundlebox/lib-process";
import { openProject } from "@bundlebox/lib-scan";
import { decodeText } from "@bundlebox/lib-text";
import writeFileAtomic from "write-file-atomic";
import { type Job, jobFor } from "./npm-job.ts";

const COMMAND = ["install", "--package-lock-only", "--ignore-scripts", "--no-audit", "--no-fund"];
const TIMEOUT_SECONDS = 600;

export default {
  async propose({ rule, data }, project) {
    if (rule !== "drift" || data?.tool !== "npm") return undefined;
    const lockfile = String(data.lockfile);
    const job = await jobFor(lockfile, project);
    if (typeof job === "string")
      return { declined: `${job}; check that, then run \`npm install --package-lock-only\`` };
    if (!findProgram("npm", usersOwn(project.env, project.root)))
      return { declined: "npm is not on the PATH" };
    return { action: `run npm ${COMMAND.join(" ")} for ${lockfile}`, touches: [lockfile] };
  },

  async act({ data }, host) {
    const lockfile = String(data?.lockfile);
    const job = await jobFor(lockfile, (await openProject(host, { textOnly: true })).view);
    if (typeof job === "string") throw new Error(job);
    const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "bb-relock-"));
    try {
      await relock(host, lockfile, job, scratch);
    } finally {
      fs.rmSync(scratch, { recursive: true, force: true });
    }
  },
} satisfies Fixer;

async function relock(
  host: Host,
  lockfile: string,
  { folder, manifests, flags }: Job,
  scratch: string,
): Promise<void> {
  const original = path.join(host.root, lockfile);
  const before = decodeText(fs.readFileSync(original));
  // npm names a package that has no name after its folder, and lays the lockfile out as package.json is.
  const cwd = path.join(scratch, path.basename(path.dirname(original)));
  const indent = /^[ \t]+/m.exec(before)?.[0] ?? "  ";
  for (const { path: file, data } of manifests) {
    const { packageManager: _, volta: __, devEngines: ___, ...rest } = data;
    const copy = path.join(cwd, path.posix.relative(folder, file));
    fs.mkdirSync(path.dirname(copy), { recursive: true });
    fs.writeFileSync(copy, `${JSON.stringify(rest, null, indent)}\n`);
  }
  const copy = path.join(cwd, path.basename(lockfile));
  fs.writeFileSync(copy, before);

  const env = usersOwn(host.env, host.root);
  // A package from the registry may itself depend on a git repository, whose scripts npm runs regardless.
  const noGit = `--git=${path.join(scratch, "git-dependencies-are-not-fetched")}`;
  const { ended, exitCode, tail } = await runProcess({
    argv: [
      findProgram("npm", env) ?? "npm",
      ...COMMAND,
      "--package-lock",
      "--no-update-notifier",
      noGit,
      ...flags,
    ],
    cwd,
    env,
    timeoutSeconds: TIMEOUT_SECONDS,
    signal: host.signal,
  });
  if (exitCode !== 0)
    throw new Error(`npm failed (${ended}): ${tail.trim().split("\n").slice(0, 6).join(" ")}`);
  const after = fs.readFileSync(copy, "utf8");
  const mark = /^\uFEFF?/.exec(fs.readFileSync(original, "utf8"))?.[0] ?? "";
  writeFileAtomic.sync(original, mark + after.replaceAll(/\r?\n/g, before.includes("\r\n") ? "\r\n" : "\n"));
}

/** Under `npm run` or `npx`, the environment carries the project's settings, and the PATH its programs. */
function usersOwn(env: Environment, root: string): Environment {
  const isUnderNpm = env.npm_execpath !== undefined;
  const kept = Object.entries(env).filter(
    ([key]) => !/^path$/i.test(key) && !(isUnderNpm && /^npm_|^node_options$/i.test(key)),
  );
  const folders = (env.PATH ?? env.Path ?? "")
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder) && !`${folder}${path.sep}`.startsWith(`${root}${path.sep}`));
  return { ...Object.fromEntries(kept), PATH: folders.join(path.delimiter) };
}
