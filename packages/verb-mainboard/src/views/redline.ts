// Asks, with no credentials, for what should need them. Only GETs, and only a status is read.
import { setTimeout as sleep } from "node:timers/promises";
import { type Host, UserError } from "@bundlebox/core";
import { type Ask, consult } from "@bundlebox/lib-consult";
import { askUrl, isLoopback } from "@bundlebox/lib-net";
import {
  cookbookOnDisk,
  type Corpus,
  corpusIds,
  faultOfBase,
  isCredentialName,
  readCorpus,
  requestOf,
  type ScenarioStep,
} from "@bundlebox/lib-scenarios";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { count } from "@bundlebox/lib-text";
import { type BoardView, type Observation, type Target, unseen, vacant } from "./view.ts";

const MOST_PATHS = 200;
const MOST_FAILURES = 3;
const ASK_MS = 5000;

interface Guarded {
  path: string;
  /** A document says that it needs credentials; otherwise scenarios merely send them. */
  isDeclared: boolean;
  file: string;
  line: number;
}

interface Probed {
  persona: string;
  base: string;
  /** A null status is no answer, or not asked. */
  paths: (Guarded & { status: number | null })[];
}

declare module "@bundlebox/core" {
  interface EntryTypes {
    "redline.probed": Probed;
  }
}

const streamOf = ({ root, mainRoot }: Host, persona: string): string =>
  `redline:${root === mainRoot ? "." : root}:${persona}`;
const personasOf = (host: Host, only: string | undefined): string[] =>
  corpusIds(cookbookOnDisk(host.root)).filter((id) => (only ?? id) === id);

export const redline: BoardView = {
  question: "Does anything answer without credentials?",

  async refresh(_ask, target, host) {
    for (const persona of personasOf(host, target.persona)) {
      const corpus = await readCorpus(cookbookOnDisk(host.root), persona);
      const guarded = await guardedPaths(host, corpus);
      const base = guarded.length > 0 ? allowedBase(host, corpus, target) : "";
      const paths: Probed["paths"] = [];
      for (const each of guarded) {
        const isSpent =
          paths.length >= MOST_PATHS || paths.filter(({ status }) => status === null).length >= MOST_FAILURES;
        if (!isSpent && paths.length > 0 && corpus.persona.rpm > 0)
          await sleep(60_000 / corpus.persona.rpm, undefined, { signal: host.signal });
        const answer = isSpent
          ? undefined
          : await askUrl(new URL(base + each.path), { timeoutMs: ASK_MS, signal: host.signal });
        paths.push({
          ...each,
          path: maskSecrets(each.path),
          status: answer && "status" in answer ? answer.status : null,
        });
      }
      host.signal.throwIfAborted();
      host.ledger.append(streamOf(host, persona), "redline.probed", { persona, base, paths });
    }
  },

  async read(_ask, persona, host) {
    const personas = personasOf(host, persona);
    const probes = personas.flatMap((id) =>
      host.ledger.read({
        stream: streamOf(host, id),
        types: ["redline.probed"],
        newestFirst: true,
        limit: 1,
      }),
    );
    const again = "mainboard run --only redline";
    if (personas.length === 0) return vacant("there are no scenarios", "genesis PRD.md");
    if (probes.length === 0) return unseen("it has not been asked", again);
    const paths = probes.flatMap(({ data, time }) =>
      data.paths.map((each) => ({ ...each, base: data.base, time })),
    );
    if (paths.length === 0) return vacant("no GET without parameters is known to need credentials");
    const unanswered = paths.filter(
      ({ status }) => status === null || status === 429 || status >= 500,
    ).length;
    const observations = paths
      .filter(({ status }) => status !== null && status < 300)
      .map(({ path, status, isDeclared, file, line, base, time }): Observation => ({
        category: "SECURITY",
        severity: isDeclared ? "high" : "medium",
        subject: path,
        title: `GET ${path} answers ${status} without credentials`,
        evidence: `GET ${base}${path}, with no header or cookie, got ${status} at ${time}. ${isDeclared ? "The document says that it needs them." : "Scenarios ask for it only with them."}`,
        path: file,
        line,
      }));
    const isPartial = unanswered > 0 || probes.length < personas.length;
    return {
      summary: `${observations.length} of ${count(paths.length, "guarded GET")} open${unanswered > 0 ? `; ${unanswered} gave no verdict` : ""}`,
      observations,
      isPartial,
      command: observations.length > 0 ? "findings --detector mainboard" : isPartial ? again : undefined,
    };
  },
};

function allowedBase({ env }: Host, { persona }: Corpus, { base: typed, target }: Target): string {
  const base = typed ?? persona.base;
  if (!base || faultOfBase(base))
    throw new UserError(`${persona.file} names no usable "base".`, "Give --base.");
  if (!isLoopback(new URL(base)) && !(typed && target === "prod" && env.BB_PROD === "1"))
    throw new UserError(
      `${base} is not this machine. Asking it takes --base, --target prod and BB_PROD=1.`,
      "Give all three.",
    );
  return new URL(base).href.replace(/\/+$/, "");
}

async function guardedPaths(host: Host, corpus: Corpus): Promise<Guarded[]> {
  const guarded = new Map<string, Guarded>();
  const open = new Set<string>();
  for (const { file, steps, lineOf } of corpus.scenarios) {
    for (const [index, step] of steps.entries()) {
      const { method, target: path = "" } = requestOf(step.do ?? "") ?? {};
      const { status = 200, status_in = [status] } = step.expect ?? {};
      if (method !== "GET" || path.includes("{{") || status_in.every((code) => code >= 300)) continue;
      if (!hasCredentials(corpus, step)) open.add(path);
      else if (!guarded.has(path))
        guarded.set(path, { path, isDeclared: false, file, line: lineOf(["steps", index]) });
    }
  }
  for (const path of open) guarded.delete(path);
  // Without genesis, the scenarios alone decide.
  const declared = await consult(host, (ask) => declaredPaths(ask, corpus.id));
  for (const { isPublic, ...each } of Array.isArray(declared) ? declared : []) {
    if (isPublic) guarded.delete(each.path);
    else guarded.set(each.path, each);
  }
  return [...guarded.values()];
}

async function declaredPaths(ask: Ask, persona: string): Promise<(Guarded & { isPublic: boolean })[]> {
  const listed = (await ask("genesis list")).worlds.filter((world) => world.persona === persona);
  const worlds = await Promise.all(
    listed.map(async ({ id }) => (await ask("genesis show", { world: id })).world),
  );
  return worlds.flatMap(({ id: world, source, capabilities }) =>
    capabilities
      .filter(({ id, access }) => access && /^GET \/[^{]*$/.test(id))
      .map(({ id, query, access, line }) => ({
        path: id.slice("GET ".length) + (query ? `?${query}` : ""),
        isDeclared: true,
        isPublic: access === "public",
        file: source.path ?? `.bundlebox/genesis/${world}/world.json`,
        line: source.path ? line : 1,
      })),
  );
}

/** An actor who takes part in the set-up, or the persona, may have a cookie from it. */
function hasCredentials({ persona }: Corpus, { as: actor, headers }: ScenarioStep): boolean {
  const sent = { ...(actor === undefined ? persona.headers : persona.actors[actor]?.headers), ...headers };
  const hasHeader = Object.entries(sent).some(
    ([name, value]) => value !== null && (isCredentialName(name) || /key$/i.test(name)),
  );
  return (
    hasHeader ||
    persona.setup.some((step) => step.as === actor && /log-?in|sign-?in|session/i.test(step.do ?? ""))
  );
}
