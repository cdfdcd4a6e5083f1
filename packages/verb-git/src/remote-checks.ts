// What CI and other apps have said of a pull request's last commit.
import type { Host } from "@bundlebox/core";
import { graphql, inRepository, PAGE, type Repository } from "./gh.ts";
import type { Pull } from "./pulls.ts";

interface Annotation {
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

const CHECK_STATES: Record<string, RemoteCheck["state"]> = {
  SUCCESS: "passed",
  NEUTRAL: "skipped",
  SKIPPED: "skipped",
  PENDING: "pending",
  EXPECTED: "pending",
};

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
