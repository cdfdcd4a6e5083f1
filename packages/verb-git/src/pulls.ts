// What is read of a pull request.
import { type Host, UserError } from "@bundlebox/core";
import { currentBranch, ask, remoteFor } from "./branches.ts";
import { findRepository, graphql, type Repository } from "./gh.ts";

export const PULL_INPUT = {
  number: {
    type: "integer",
    min: 1,
    max: 2_147_483_647,
    positional: true,
    summary: "The pull request; by default, the current branch's",
  },
} as const;

export interface Pull {
  id: string;
  number: number;
  url: string;
  title: string;
  body: string;
  state: "OPEN" | "CLOSED" | "MERGED";
  isDraft: boolean;
  isCrossRepository: boolean;
  mergeable: "MERGEABLE" | "CONFLICTING" | "UNKNOWN";
  baseRefName: string;
  headRefName: string;
  headRefOid: string;
  headRepositoryOwner: { login: string } | null;
  labels: { nodes: { name: string }[] };
}

export interface Comment {
  body: string;
  url: string;
  author: { login: string } | null;
  authorAssociation: string;
}

export interface Thread {
  id: string;
  path: string;
  line: number | null;
  originalLine: number | null;
  diffSide: "LEFT" | "RIGHT";
  isResolved: boolean;
  isOutdated: boolean;
  comments: { nodes: Comment[] };
}

export interface Review extends Comment {
  state: string;
  commit: { oid: string } | null;
}

export interface Annotation {
  path: string;
  message: string;
  annotationLevel: string | null;
  location: { start: { line: number } };
}

export interface RemoteCheck {
  name: string;
  state: "passed" | "skipped" | "failed" | "pending";
  /** GitHub's own word for it. */
  outcome: string;
  url: string | null;
  annotations: Annotation[];
}

interface CheckContext {
  name: string;
  outcome?: string;
  conclusion?: string | null;
  url?: string | null;
  detailsUrl?: string | null;
  startedAt?: string | null;
  annotations?: { nodes: Annotation[] } | null;
  checkSuite?: {
    app: { name: string } | null;
    workflowRun: { event: string; workflow: { name: string } } | null;
  };
}

const PULL = `id number url title body state isDraft isCrossRepository mergeable baseRefName headRefName headRefOid
  headRepositoryOwner { login } labels(first: 100) { nodes { name } }`;
const COMMENT = "body url author { login } authorAssociation";
const PAGE = "pageInfo { hasNextPage endCursor }";

const CHECK_STATES: Record<string, RemoteCheck["state"]> = {
  SUCCESS: "passed",
  NEUTRAL: "skipped",
  SKIPPED: "skipped",
  PENDING: "pending",
  EXPECTED: "pending",
};

function inRepository(variables: string, selection: string): string {
  return `query($owner: String!, $name: String!, ${variables}) { repository(owner: $owner, name: $name) { ${selection} } }`;
}

/** In a fork, the branch is pushed to another owner's repository than the one that gets the pull request. */
export async function ownerOfBranch(host: Host, repository: Repository, branch: string): Promise<string> {
  const url = await ask(host, ["remote", "get-url", "--push", "--", (await remoteFor(host, branch)) ?? ""]);
  return (
    /^(?:(?:https?|ssh|git):\/\/[^/]+\/|[^/:]{2,}:\/?)([^/]+)\/[^/]+\/?$/.exec(url ?? "")?.[1] ??
    repository.owner
  );
}

/** Other people's forks may have a branch of the same name. */
export async function openPullOf(
  host: Host,
  repository: Repository,
  branch: string,
): Promise<Pull | undefined> {
  const selection = `pullRequests(headRefName: $branch, states: OPEN, first: 100, after: $endCursor) { ${PAGE} nodes { ${PULL} } }`;
  const query = inRepository("$branch: String!, $endCursor: String", selection);
  const pulls = await graphql<Pull>(host, repository, query, { branch }, ".repository.pullRequests.nodes[]?");
  const owner = (await ownerOfBranch(host, repository, branch)).toLowerCase();
  return pulls.find(({ headRepositoryOwner }) => headRepositoryOwner?.login.toLowerCase() === owner);
}

export async function findPull(
  host: Host,
  number: number | undefined,
): Promise<{ repository: Repository; pull: Pull }> {
  const repository = await findRepository(host);
  const branch = await currentBranch(host);
  const query = inRepository("$number: Int!", `pullRequest(number: $number) { ${PULL} }`);
  const [pull] =
    number === undefined
      ? [branch === undefined ? undefined : await openPullOf(host, repository, branch)]
      : await graphql<Pull>(host, repository, query, { number }, ".repository.pullRequest");
  if (!pull)
    throw new UserError(`${branch ?? "This checkout"} has no open pull request.`, "Give the number of one.");
  return { repository, pull };
}

function listOf<Item>(
  host: Host,
  repository: Repository,
  { number }: Pull,
  connection: string,
  fields: string,
): Promise<Item[]> {
  const selection = `pullRequest(number: $number) { items: ${connection} { ${PAGE} nodes { ${fields} } } }`;
  const query = inRepository("$number: Int!, $endCursor: String", selection);
  return graphql(host, repository, query, { number }, ".repository.pullRequest.items.nodes[]?");
}

export async function openThreads(host: Host, repository: Repository, pull: Pull): Promise<Thread[]> {
  const fields = `id path line originalLine diffSide isResolved isOutdated comments(first: 20) { nodes { ${COMMENT} } }`;
  const threads = await listOf<Thread>(
    host,
    repository,
    pull,
    "reviewThreads(first: 100, after: $endCursor)",
    fields,
  );
  return threads.filter(({ isResolved }) => !isResolved);
}

/** Each writer's latest approval or request for changes. */
export function reviewsOf(host: Host, repository: Repository, pull: Pull): Promise<Review[]> {
  const connection = "latestOpinionatedReviews(writersOnly: true, first: 100, after: $endCursor)";
  return listOf(host, repository, pull, connection, `state commit { oid } ${COMMENT}`);
}

/** The checks of the commit that was read, whatever has been pushed since. An outcome that is not known is a failure. */
export async function checksOf(
  host: Host,
  repository: Repository,
  { headRefOid: oid }: Pull,
): Promise<RemoteCheck[]> {
  const selection = `object(oid: $oid) { ... on Commit { statusCheckRollup { contexts(first: 100, after: $endCursor) { ${PAGE} nodes {
    ... on StatusContext { name: context outcome: state url: targetUrl }
    ... on CheckRun { name conclusion detailsUrl startedAt checkSuite { app { name } workflowRun { event workflow { name } } }
      annotations(first: 50) { nodes { path message annotationLevel location { start { line } } } } }
  } } } } }`;
  const query = inRepository("$oid: GitObjectID!, $endCursor: String", selection);
  const contexts = await graphql<CheckContext>(
    host,
    repository,
    query,
    { oid },
    ".repository.object.statusCheckRollup.contexts.nodes[]?",
  );

  // A workflow that was started again leaves its earlier runs in the list. One that is still queued is the newest.
  const startOf = ({ startedAt }: CheckContext): string => startedAt ?? "queued";
  const latest = new Map<string, RemoteCheck>();
  for (const context of contexts.toSorted((a, b) => startOf(a).localeCompare(startOf(b)))) {
    const { app, workflowRun: run } = context.checkSuite ?? {};
    const outcome = context.outcome ?? context.conclusion ?? "PENDING";
    const name = run ? `${run.workflow.name} / ${context.name}` : context.name;
    latest.set(JSON.stringify([name, app?.name, run?.event]), {
      name,
      state: CHECK_STATES[outcome] ?? "failed",
      outcome: outcome.toLowerCase(),
      url: context.url ?? context.detailsUrl ?? null,
      annotations: context.annotations?.nodes ?? [],
    });
  }
  return [...latest.values()];
}

export async function setDraft(
  host: Host,
  repository: Repository,
  id: string,
  isDraft: boolean,
): Promise<void> {
  const mutation = isDraft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
  const query = `mutation($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`;
  await graphql(host, repository, query, { id }, "");
}
