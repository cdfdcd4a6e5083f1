import type { Command, Host } from "@bundlebox/core";
import { resolveCommit, uncommittedPaths } from "@bundlebox/lib-git";
import { count, listSome, table } from "@bundlebox/lib-text";
import { currentBranch, gitAnswer, isProtected, noRemote, remoteFor, unpushedCommits } from "./branches.ts";
import { findRepository } from "./gh.ts";
import { openPullOf } from "./pulls.ts";
import { checksOf } from "./remote-checks.ts";
import { secretsInCheckout } from "./secrets.ts";

const input = {
  github: {
    type: "boolean",
    default: false,
    summary: "Also ask GitHub for the branch's pull request and its checks",
  },
} as const;

interface OnGitHub {
  repository: string;
  pull: { number: number; url: string; isDraft: boolean; checks: { name: string; state: string }[] } | null;
}

interface Status {
  branch: string | null;
  isProtected: boolean;
  remote: string | null;
  allowPush: boolean;
  /** As of the last fetch. */
  upstream: { name: string; ahead: number; behind: number } | null;
  /** Commits that no remote has. */
  unpushed: number;
  changed: string[];
  secrets: string[];
  github?: OnGitHub;
}

const command: Command<typeof input, Status> = {
  effect: "read",
  input,

  async run({ github }, host) {
    const branch = await currentBranch(host);
    const [remote, head] = [await remoteFor(host, branch), await resolveCommit(host, "HEAD")];
    if (github && !remote) throw noRemote();
    const changed = [...new Set(await uncommittedPaths(host))];
    const name = await gitAnswer(host, ["rev-parse", "--abbrev-ref", "@{upstream}"]);
    const counts = await gitAnswer(host, ["rev-list", "--left-right", "--count", "HEAD...@{upstream}"]);
    const [ahead = 0, behind = 0] = counts?.split("\t").map(Number) ?? [];
    return {
      branch: branch ?? null,
      isProtected: branch !== undefined && (await isProtected(host, branch, remote)),
      remote: remote ?? null,
      allowPush: host.config.git.allow_push,
      upstream: name ? { name, ahead, behind } : null,
      unpushed: head ? (await unpushedCommits(host, head)).length : 0,
      changed,
      secrets: await secretsInCheckout(host, changed),
      github: github ? await lookUp(host, branch) : undefined,
    };
  },

  render({ branch, isProtected: isGuarded, remote, upstream, unpushed, changed, secrets, github }, view) {
    const pull = github?.pull;
    const checks = ["failed", "pending", "passed", "skipped"].flatMap((wanted) => {
      const amount = pull?.checks.filter(({ state }) => state === wanted).length;
      return amount ? `${amount} ${wanted}` : [];
    });
    const rows = [
      ["branch", `${branch ?? "none"}${isGuarded ? " (protected)" : ""}`],
      upstream
        ? [
            "upstream",
            `${upstream.name}: ${upstream.ahead} ahead, ${upstream.behind} behind at the last fetch`,
          ]
        : ["remote", remote ? `${remote}; ${count(unpushed, "commit")} to push` : "none"],
      ["changed", listSome(changed, 10) || "nothing"],
      ...secrets.map((place) => ["secret", view.bad(place)]),
      ...(github
        ? [
            [
              "github",
              pull ? `${pull.url}${pull.isDraft ? " (draft)" : ""}` : `${github.repository}: no pull request`,
            ],
          ]
        : []),
      ...(pull ? [["checks", checks.join(", ") || "none"]] : []),
    ];
    return table(rows.map(([label = "", text = ""]) => [view.dim(label), text]));
  },
  next({ changed, unpushed, isProtected: isGuarded, remote, github }) {
    if (changed.length > 0) return 'git commit --scope <paths> --message "<message>"';
    if (github?.pull) return `git review ${github.pull.number}`;
    return remote && unpushed > 0 && !isGuarded ? "git pr" : undefined;
  },
};

async function lookUp(host: Host, branch: string | undefined): Promise<OnGitHub> {
  const found = await findRepository(host);
  const repository = `${found.owner}/${found.name}`;
  const pull = branch && (await openPullOf(host, found, branch));
  if (!pull) return { repository, pull: null };
  const checks = (await checksOf(host, found, pull)).map(({ name, state }) => ({ name, state }));
  return { repository, pull: { number: pull.number, url: pull.url, isDraft: pull.isDraft, checks } };
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "git status": typeof command;
  }
}
