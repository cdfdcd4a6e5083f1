// A GitHub on loopback for the real `gh`. GraphQL queries are checked against GitHub's published schema,
// and branches are those of a real bare remote.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { buildSchema, graphql } from "graphql";
import { onTestFinished } from "vitest";

// The one host that gh speaks plain HTTP to. Its proxy is this server, which forwards nothing.
const HOST = "github.localhost";
const TOKEN = "dummy-token";
const SITE = `http://${HOST}/acme/calc`;

let schema;
function publishedSchema() {
  const file = new URL("schema.graphql", import.meta.resolve("@octokit/graphql-schema"));
  return (schema ??= buildSchema(fs.readFileSync(fileURLToPath(file), "utf8"), { assumeValid: true }));
}

export function connection(items: object[]) {
  return ({ first, after }) => {
    if (!(first >= 1 && first <= 100)) throw new Error("You must provide a `first` value within 1-100.");
    const [start, end] = [Number(after ?? 0), Number(after ?? 0) + first];
    return {
      nodes: items.slice(start, end),
      pageInfo: { hasNextPage: end < items.length, endCursor: String(end) },
    };
  };
}

export const comment = (body: string, authorAssociation = "MEMBER") => ({
  body,
  authorAssociation,
  url: `${SITE}/pull/1#discussion`,
  author: { __typename: "User", login: authorAssociation.toLowerCase() },
});

export const thread = (id: string, comments: object[], more = {}) => ({
  id,
  path: "src/calc.js",
  line: 1,
  diffSide: "RIGHT",
  isResolved: false,
  isOutdated: false,
  comments: connection(comments),
  ...more,
});

export const checkRun = (name: string, conclusion: string | null, more = {}) => ({
  __typename: "CheckRun",
  name,
  conclusion,
  startedAt: "2026-01-01T00:00:00Z",
  checkSuite: {},
  ...more,
});

/** Gives the repository an `origin` that has its main branch. Returns a function that runs git there. */
export function addRemote(repo) {
  const folder = path.join(repo.home, "remote.git");
  repo.git("init", "--quiet", "--bare", folder);
  repo.git("remote", "add", "origin", folder);
  repo.git("push", "--quiet", "--set-upstream", "origin", "main");
  return (...args: string[]) => repo.git("--git-dir", folder, ...args);
}

export async function startGitHub(repo) {
  const remote = addRemote(repo);
  const tip = (branch: string) => remote("for-each-ref", "--format=%(objectname)", `refs/heads/${branch}`);
  const hub = {
    remote,
    tip,
    pulls: [],
    issues: {},
    /** Of any commit. */
    checks: [],
    /** May answer a request in GitHub's place, as `[status, body]`. */
    intercept: (_request) => undefined,
    addPull(fields) {
      const number = hub.pulls.length + 1;
      const usual = {
        title: "",
        body: "",
        base: "main",
        owner: "acme",
        state: "OPEN",
        mergeable: "MERGEABLE",
        draft: false,
      };
      hub.pulls.push({ number, ...usual, labels: [], threads: [], reviews: [], ...fields });
      return hub.pulls.at(-1);
    },
  };

  const nodeOf = (pull) => ({
    ...pull,
    id: `PR_${pull.number}`,
    url: `${SITE}/pull/${pull.number}`,
    isDraft: pull.draft,
    isCrossRepository: pull.owner !== "acme",
    baseRefName: pull.base,
    headRefName: pull.branch,
    headRefOid: () => pull.merged?.sha ?? tip(pull.branch),
    headRepositoryOwner: { __typename: "User", login: pull.owner },
    labels: connection(pull.labels.map((name) => ({ name }))),
    reviewThreads: connection(pull.threads),
    latestOpinionatedReviews: connection(pull.reviews),
  });
  const setDraft =
    (draft: boolean) =>
    ({ input }) =>
      Object.assign(hub.pulls[input.pullRequestId.slice(3) - 1], { draft });
  const rootValue = {
    markPullRequestReadyForReview: setDraft(false),
    convertPullRequestToDraft: setDraft(true),
    repository: ({ owner, name }) =>
      `${owner}/${name}` === "acme/calc" && {
        url: SITE,
        defaultBranchRef: { name: "main" },
        pullRequest({ number }) {
          if (!hub.pulls[number - 1])
            throw new Error(`Could not resolve to a PullRequest with the number of ${number}.`);
          return nodeOf(hub.pulls[number - 1]);
        },
        pullRequests: ({ headRefName, states, ...page }) =>
          connection(
            hub.pulls
              .filter(({ branch, state }) => branch === headRefName && states.includes(state))
              .map(nodeOf),
          )(page),
        object: () => ({
          __typename: "Commit",
          statusCheckRollup: hub.checks.length > 0 ? { contexts: connection(hub.checks) } : null,
        }),
      },
  };

  const answerOf = ({ number }) => ({ number, html_url: `${SITE}/pull/${number}` });
  const routes = {
    "GET issues/:": (_, number) =>
      hub.issues[number] && [200, { html_url: `${SITE}/issues/${number}`, ...hub.issues[number] }],
    "POST pulls"({ head, ...fields }) {
      const [owner, branch] = head.split(":");
      const field = !tip(branch) ? "head" : !tip(fields.base) && "base";
      if (field)
        return [
          422,
          { message: "Validation Failed", errors: [{ resource: "PullRequest", field, code: "invalid" }] },
        ];
      return [201, answerOf(hub.addPull({ ...fields, owner, branch }))];
    },
    "PATCH pulls/:": (fields, number) => [200, answerOf(Object.assign(hub.pulls[number - 1], fields))],
    "POST issues/:/labels": ({ labels }, number) => (hub.pulls[number - 1].labels.push(...labels), [200, []]),
    "DELETE issues/:/labels/unproven": (_, number) => ((hub.pulls[number - 1].labels = []), [200, []]),
    "PUT pulls/:/merge"(merged, number) {
      const pull = hub.pulls[number - 1];
      if (merged.sha && merged.sha !== tip(pull.branch))
        return [409, { message: "Head branch was modified. Review and try the merge again." }];
      Object.assign(pull, { state: "MERGED", merged });
      return [200, { merged: true }];
    },
  };

  const respond = async ({ method, url, headers }, body) => {
    const { hostname, pathname } = new URL(url);
    if (hostname !== `api.${HOST}`) return [502, { message: `${hostname} is not served here` }];
    if (headers.authorization !== `token ${TOKEN}`) return [401, { message: "Bad credentials" }];
    const intercepted = hub.intercept({ method, pathname, body });
    if (intercepted) return intercepted;
    if (pathname === "/graphql")
      return [
        200,
        await graphql({
          schema: publishedSchema(),
          rootValue,
          source: body.query,
          variableValues: body.variables,
        }),
      ];
    const route = `${method} ${decodeURIComponent(pathname).replace("/repos/acme/calc/", "")}`;
    if (route.startsWith("DELETE git/refs/"))
      return (remote("update-ref", "-d", route.slice("DELETE git/".length)), [204]);
    return (
      routes[route.replace(/\d+/, ":")]?.(body, /\d+/.exec(route)?.[0]) ?? [404, { message: "Not Found" }]
    );
  };

  const server = http.createServer(async (request, response) => {
    const [status, body] = await respond(request, JSON.parse((await text(request)) || "{}"));
    response
      .writeHead(status, { "content-type": "application/json; charset=utf-8" })
      .end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const proxy = `http://127.0.0.1:${server.address().port}`;
  Object.assign(repo.env, {
    HTTP_PROXY: proxy,
    HTTPS_PROXY: proxy,
    GH_HOST: HOST,
    GH_REPO: `${HOST}/acme/calc`,
    GH_TOKEN: TOKEN,
  });
  return hub;
}
