import fs from "node:fs";
import path from "node:path";
import { type Host, UserError } from "@bundlebox/core";
import { tryGit } from "@bundlebox/lib-git";
import { listSome } from "@bundlebox/lib-text";
import type { Issue } from "./dataset.ts";
import { swebenchFolder } from "./folder.ts";

export interface Placed {
  issue: Issue;
  /** A host that looks at the issue's repository and keeps its caches in ours. */
  subject: Host;
}

/**
 * Finds every issue's repository and commit before any work starts. Issues come back by repository and date,
 * so that each commit shares most of its files with the one before.
 */
export async function placeIssues(host: Host, folder: string, issues: Issue[]): Promise<Placed[]> {
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(`${folder} is not a folder.`, "Give --repos the folder that holds the clones.");
  const clones = new Map(issues.map(({ repo }) => [repo, findClone(folder, repo)]));
  const missing = [...clones].flatMap(([repo, clone]) => (clone ? [] : repo));
  if (missing.length > 0) {
    throw new UserError(
      `${folder} has no clone of ${listSome(missing, 20)}.`,
      "Clone each there, into a folder called owner/name, owner__name, owner+name or name.",
    );
  }

  const placed: Placed[] = [];
  const absent: string[] = [];
  for (const [repo, root = ""] of clones) {
    const subject = subjectHost(host, repo, root);
    const own = issues.filter((issue) => issue.repo === repo);
    const dated: { issue: Issue; time: number }[] = [];
    for (const issue of own) {
      const show = ["log", "-1", "--format=%ct", `${issue.commit}^{commit}`, "--"];
      const { ok, stdout } = await tryGit(subject, show);
      if (ok) dated.push({ issue, time: Number(stdout.toString()) });
      else absent.push(`${issue.commit.slice(0, 12)} in ${root} (${issue.id})`);
    }
    placed.push(...dated.toSorted((a, b) => a.time - b.time).map(({ issue }) => ({ issue, subject })));
  }
  if (absent.length > 0)
    throw new UserError(
      `Some base commits are missing: ${listSome(absent)}.`,
      'Fetch them; a shallow clone needs "git fetch --unshallow".',
    );
  return placed;
}

function findClone(folder: string, repo: string): string | undefined {
  const segments = repo.toLowerCase().split("/");
  const layouts = [
    segments,
    ...["__", "+", "_", "-"].map((joint) => [segments.join(joint)]),
    segments.slice(-1),
  ];
  const descend = (from: string, [name, ...deeper]: string[]): string[] =>
    name === undefined
      ? [from]
      : (fs.statSync(from, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(from) : [])
          .filter((entry) => [name, `${name}.git`].includes(entry.toLowerCase()))
          .flatMap((entry) => descend(path.join(from, entry), deeper));
  const isClone = (place: string): boolean =>
    fs.existsSync(path.join(place, ".git")) ||
    ["HEAD", "objects"].every((name) => fs.existsSync(path.join(place, name)));
  return layouts.flatMap((layout) => descend(folder, layout)).find(isClone);
}

function subjectHost(host: Host, repo: string, root: string): Host {
  const home = ["subjects", encodeURIComponent(repo).replaceAll(".", "%2E")];
  return {
    ...host,
    cwd: root,
    root,
    mainRoot: swebenchFolder(host, ...home),
    stateFolder: (...segments) => swebenchFolder(host, ...home, ".bundlebox", "var", ...segments),
    // The settings of the folder that the benchmark runs in are not the subject's.
    config: {
      ...host.config,
      workspace: { ...host.config.workspace, ignore: [] },
      kernel: { ...host.config.kernel, gates: {} },
    },
    notify: () => {},
  };
}
