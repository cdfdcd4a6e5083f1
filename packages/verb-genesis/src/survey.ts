import type { Host } from "@bundlebox/core";
import { type Corpus, readCorpus, treeAt } from "@bundlebox/lib-scenarios";
import { type Coverage, coverageOf } from "./coverage.ts";
import { chosenWorld, type World } from "./world.ts";

export interface Survey {
  world: World;
  corpus: Corpus;
  coverage: Coverage;
}

/** A world with its persona's scenarios, as a commit has them, or without one, as they are on disk. */
export async function survey(host: Host, id: string | undefined, commit?: string): Promise<Survey> {
  const tree = await treeAt(host, commit);
  const world = await chosenWorld(host, id, commit === undefined ? undefined : tree);
  const corpus = await readCorpus(tree, world.persona);
  return { world, corpus, coverage: coverageOf(world, corpus) };
}
