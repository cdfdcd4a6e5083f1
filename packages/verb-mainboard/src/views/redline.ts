// Asks, with no credentials, for what should need them. Only GETs, and only a status is read.
import { setTimeout as sleep } from "node:timers/promises";
import { type Host, UserError } from "@bundlebox/core";
import { askUrl, isLoopback } from "@bundlebox/lib-net";
import {
  asBase,
  cookbookOnDisk,
  type Corpus,
  corpusIds,
  faultOfBase,
  readCorpus,
} from "@bundlebox/lib-scenarios";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { count } from "@bundlebox/lib-text";
import { type Guarded, guardedPaths } from "./guarded.ts";
import { type BoardView, type Observation, type Target, unseen, vacant } from "./view.ts";

const MOST_PATHS = 200;
const MOST_FAILURES = 3;
const ASK_MS = 5000;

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
      const paths = await probe(host, base, guarded, corpus.persona.rpm);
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

async function probe(
  { signal }: Host,
  base: string,
  guarded: Guarded[],
  rpm: number,
): Promise<Probed["paths"]> {
  const paths: Probed["paths"] = [];
  let failures = 0;
  for (const [index, each] of guarded.entries()) {
    let status: number | null = null;
    if (index < MOST_PATHS && failures < MOST_FAILURES) {
      if (index > 0 && rpm > 0) await sleep(60_000 / rpm, undefined, { signal });
      const answer = await askUrl(new URL(base + each.path), { timeoutMs: ASK_MS, signal });
      if ("status" in answer) status = answer.status;
      else failures++;
    }
    paths.push({ ...each, path: maskSecrets(each.path), status });
  }
  return paths;
}

function allowedBase({ env }: Host, { persona }: Corpus, { base: typed, target }: Target): string {
  const base = typed ?? persona.base;
  if (!base || faultOfBase(base))
    throw new UserError(`${persona.file} names no usable "base".`, "Give --base.");
  if (!isLoopback(new URL(base)) && !(typed && target === "prod" && env.BB_PROD === "1"))
    throw new UserError(
      `${base} is not this machine. Asking it takes --base, --target prod and BB_PROD=1.`,
      "Give all three.",
    );
  return asBase(base);
}
