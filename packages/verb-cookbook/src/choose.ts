import { type Host, suggest, UserError } from "@bundlebox/core";
import { COOKBOOK_FOLDER, type Corpus, corpusIds, readCorpus, treeAt } from "@bundlebox/lib-scenarios";

declare module "@bundlebox/core" {
  interface Config {
    cookbook: { default: string };
  }
}

export const PERSONA_INPUT = {
  type: "string",
  summary: "The persona: a folder in .bundlebox/cookbook",
} as const;

/** The persona named, or all of them. */
export async function chosenCorpora(
  host: Host,
  persona: string | undefined,
  commit?: string,
): Promise<Corpus[]> {
  const tree = await treeAt(host, commit);
  const ids = corpusIds(tree);
  if (ids.length === 0)
    throw new UserError(
      `There are no scenarios in ${COOKBOOK_FOLDER}.`,
      `Run "${host.bin} genesis DOCUMENT" or "${host.bin} cookbook init".`,
    );
  if (persona !== undefined && !ids.includes(persona))
    throw new UserError(`There is no persona "${persona}".`, suggest(persona, ids));
  return Promise.all((persona === undefined ? ids : [persona]).map((id) => readCorpus(tree, id)));
}

export async function chosenCorpus(
  host: Host,
  persona: string | undefined,
  commit?: string,
): Promise<Corpus> {
  const corpora = await chosenCorpora(host, persona ?? (host.config.cookbook.default || undefined), commit);
  if (corpora.length === 1) return corpora[0] as Corpus;
  throw new UserError(
    `There are several personas: ${corpora.map(({ id }) => id).join(", ")}.`,
    "Choose one with --persona, or set cookbook.default.",
  );
}
