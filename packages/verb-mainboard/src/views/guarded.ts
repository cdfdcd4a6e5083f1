// The GETs that should need credentials, going by a persona's scenarios and its documents.
import type { Host } from "@bundlebox/core";
import { type Ask, consult } from "@bundlebox/lib-consult";
import { type Corpus, isCredentialName, requestOf, type ScenarioStep } from "@bundlebox/lib-scenarios";

export interface Guarded {
  path: string;
  /** A document says that it needs credentials; otherwise scenarios merely send them. */
  isDeclared: boolean;
  file: string;
  line: number;
}

export async function guardedPaths(host: Host, corpus: Corpus): Promise<Guarded[]> {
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
