// What is read of a pull request.
import { type Host, UserError } from "@bundlebox/core";
import { currentBranch, gitAnswer, remoteFor } from "./branches.ts";
import { findRepository, graphql, inRepository, PAGE, type Repository } from "./gh.ts";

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

const PULL = `id number url title body state isDraft isCrossRepository mergeable baseRefName headRefName headRefOid
  headRepositoryOwner { login } labels(first: 100) { nodes { name } }`;
const COMMENT = "body url author { login } authorAssociation";

/** In a fork, the branch is pushed to another owner's repository than the one that gets the pull request. */
export async function ownerOfBranch(host: Host, repository: Repository, branch: string): Promise<string> {
  const url = await gitAnswer(host, [
    "remote",
    "get-url",
    "--push",
    "--",
    (await remoteFor(host, branch)) ?? "",
  ]);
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
