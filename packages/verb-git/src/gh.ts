// Talks to GitHub through `gh`, which holds the login. After it has named the repository only `gh api` is used,
// since what the other commands ask of GitHub differs from release to release.
import { type Host, UserError } from "@bundlebox/core";
import { findProgram, runProcess } from "@bundlebox/lib-process";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip } from "@bundlebox/lib-text";

export interface Repository {
  host: string;
  owner: string;
  name: string;
  defaultBranch: string;
}

type Variables = Record<string, string | number>;

const TIMEOUT_SECONDS = 120;
const NEEDS_LOGIN = 4;

/** Settings of the user's that would put colour, a pager or a trace into what is read here. */
const PLAIN = {
  GH_FORCE_TTY: undefined,
  CLICOLOR_FORCE: undefined,
  GH_DEBUG: undefined,
  DEBUG: undefined,
  GH_PAGER: "cat",
};

/** Returns the lines that it printed. */
async function gh(host: Host, args: string[], input?: string): Promise<string[]> {
  const program = findProgram("gh", host.env);
  if (!program)
    throw new UserError(
      "The GitHub CLI is not installed.",
      'Install gh from https://cli.github.com and run "gh auth login".',
    );
  const printed = { stdout: [] as string[], stderr: [] as string[] };
  const { ended, exitCode } = await runProcess({
    argv: [program, ...args],
    cwd: host.root,
    env: { ...host.env, ...PLAIN, NO_COLOR: "1", GH_PROMPT_DISABLED: "1", GH_NO_UPDATE_NOTIFIER: "1" },
    input,
    timeoutSeconds: TIMEOUT_SECONDS,
    signal: host.signal,
    onLine: (line, stream) => void printed[stream].push(line),
  });
  host.signal.throwIfAborted();
  if (ended === "exited" && exitCode === 0) return printed.stdout.filter(Boolean);

  const complaint =
    ended === "timeout" ? `no answer in ${TIMEOUT_SECONDS} s` : printed.stderr.join(" ").replace(/^gh: /, "");
  if (exitCode === NEEDS_LOGIN || complaint.includes("HTTP 401"))
    throw new UserError("gh is not logged in to GitHub.", 'Run "gh auth login".');
  const message = clip(maskSecrets([complaint, ...detailsOf(printed.stdout.join("\n"))].join(": ")), 600);
  throw new UserError(`gh failed: ${message}`, fixFor(message));
}

/** For a refused REST call, gh prints only "Validation Failed", and the reason is in the response. */
function detailsOf(response: string): string[] {
  try {
    const { message, errors = [] } = JSON.parse(response) as {
      message?: string;
      errors?: Record<string, string>[];
    };
    return message ? errors.map((error) => error.message ?? `${error.field} is ${error.code}`) : [];
  } catch {
    return [];
  }
}

function fixFor(message: string): string {
  if (/rate limit/i.test(message)) return "Wait for GitHub's limit to reset, then run this again.";
  if (/draft pull requests are not supported/i.test(message))
    return "Set git.draft_pr to false. An unproven one is only ever a draft.";
  if (/git remotes/i.test(message)) return "Add a GitHub remote, or set GH_REPO to OWNER/NAME.";
  return "Put that right and run this again.";
}

/** The repository that pull requests go to: in a fork, the one that `gh repo set-default` names. */
export async function findRepository(host: Host): Promise<Repository> {
  // This is the one command of gh's that does not read GH_REPO itself.
  const named = host.env.GH_REPO ? ["--", host.env.GH_REPO] : [];
  const lines = await gh(host, ["repo", "view", "--json", "url,defaultBranchRef", ...named]);
  const { url, defaultBranchRef } = JSON.parse(lines.join("\n")) as {
    url: string;
    defaultBranchRef: { name: string } | null;
  };
  const { hostname, pathname } = new URL(url);
  const [, owner = "", name = ""] = pathname.split("/");
  return { host: hostname, owner, name, defaultBranch: defaultBranchRef?.name ?? "" };
}

/** `path` goes on from the repository's own. */
export async function rest<Answer>(
  host: Host,
  repository: Repository,
  method: string,
  path: string,
  body?: object,
): Promise<Answer> {
  const endpoint = `repos/${repository.owner}/${repository.name}/${path}`;
  const args = [
    "api",
    "--hostname",
    repository.host,
    "--method",
    method,
    endpoint,
    ...(body ? ["--input", "-"] : []),
  ];
  return JSON.parse((await gh(host, args, body && JSON.stringify(body))).join("\n") || "null") as Answer;
}

export const PAGE = "pageInfo { hasNextPage endCursor }";

export function inRepository(variables: string, selection: string): string {
  return `query($owner: String!, $name: String!, ${variables}) { repository(owner: $owner, name: $name) { ${selection} } }`;
}

/**
 * Returns whatever the jq expression selects. A query that takes `$endCursor` is read to its last page,
 * and may hold only one `pageInfo`, since gh follows the first that it sees.
 */
export async function graphql<Item>(
  host: Host,
  repository: Repository,
  query: string,
  variables: Variables,
  select: string,
): Promise<Item[]> {
  const place = query.includes("$owner") && { owner: repository.owner, name: repository.name };
  // Only --field reads a number, and only --raw-field never takes "@x" for a file.
  const fields = Object.entries({ query, ...place, ...variables }).flatMap(([key, value]) => [
    typeof value === "number" ? "--field" : "--raw-field",
    `${key}=${value}`,
  ]);
  const paging = query.includes("$endCursor") ? ["--paginate"] : [];
  const args = [
    "api",
    "graphql",
    "--hostname",
    repository.host,
    ...paging,
    ...fields,
    "--jq",
    `.data${select} | values | tojson`,
  ];
  return (await gh(host, args)).map((line) => JSON.parse(line) as Item);
}
