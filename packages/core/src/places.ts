import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Environment } from "./contract/host.ts";
import { UserError } from "./errors.ts";

export interface Places {
  cwd: string;
  root: string;
  mainRoot: string;
  home: string;
}

/** Finds the checkout by looking at folders alone, so that no command pays for starting git. */
export function findPlaces(start: string, env: Environment): Places {
  if (!fs.statSync(start, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(`${start} is not a folder.`, "Give --cwd the path of your repository.");
  }
  const cwd = fs.realpathSync(start);
  const root = ancestors(cwd).find(isCheckout) ?? cwd;
  return { cwd, root, mainRoot: mainCheckoutOf(root), home: ownHome(env) };
}

export function ownHome(env: Environment): string {
  return path.resolve(env.BB_HOME || path.join(env.HOME || os.homedir(), ".bundlebox"));
}

/** Codex's sandbox can leave an empty `.git` folder behind, which git passes over too. */
function isCheckout(folder: string): boolean {
  const marker = path.join(folder, ".git");
  return (
    fs.existsSync(path.join(marker, "HEAD")) ||
    Boolean(fs.statSync(marker, { throwIfNoEntry: false })?.isFile())
  );
}

function ancestors(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestors(parent)];
}

/** A linked worktree's `.git` is a file that points at `<main>/.git/worktrees/<name>`. */
function mainCheckoutOf(root: string): string {
  const pointer = path.join(root, ".git");
  if (!fs.statSync(pointer, { throwIfNoEntry: false })?.isFile()) return root;
  const target = /^gitdir: (.+)$/m.exec(fs.readFileSync(pointer, "utf8"))?.[1] ?? "";
  const main = /^(.+)[\\/]\.git[\\/]worktrees[\\/][^\\/]+$/.exec(path.resolve(root, target))?.[1];
  return main && fs.existsSync(main) ? fs.realpathSync(main) : root;
}

export function makeStateFolder(root: string, segments: string[], top: "var" | "out" = "var"): string {
  // Outside git, only a command that is meant for any folder starts the state.
  if (!fs.existsSync(path.join(root, ".git")) && !fs.existsSync(path.join(root, ".bundlebox", top))) {
    throw new UserError(
      `${root} is not in a git repository.`,
      'Run "git init" and commit, or point --cwd at a repository.',
    );
  }
  let folder = root;
  for (const segment of [".bundlebox", top, ...segments]) {
    folder = path.join(folder, segment);
    // A cloned repository could otherwise point our writes anywhere.
    if (fs.lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) {
      throw new UserError(`${folder} is a symbolic link.`, "Remove it; bundlebox keeps its state there.");
    }
    fs.mkdirSync(folder, { recursive: true, mode: segment === ".bundlebox" ? 0o777 : 0o700 });
  }
  const ignoreFile = path.join(root, ".bundlebox", top, ".gitignore");
  try {
    if (!fs.lstatSync(ignoreFile, { throwIfNoEntry: false })) fs.writeFileSync(ignoreFile, "*\n");
  } catch (error) {
    // A full disk leaves it empty, where it would ignore nothing.
    fs.rmSync(ignoreFile, { force: true });
    throw error;
  }
  // All in it is derived, and a link that came with a clone would take a write elsewhere.
  for (const entry of top === "out" ? fs.readdirSync(folder, { withFileTypes: true }) : [])
    if (entry.isSymbolicLink()) fs.rmSync(path.join(folder, entry.name));
  return folder;
}
