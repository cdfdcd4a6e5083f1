import { holdsTerm, termId } from "@bundlebox/kernel";
import type { IndexedFile } from "@bundlebox/lib-index";
import type { Signal } from "../model.ts";
import type { Task } from "../task/task.ts";

/** The first file of a ranking, with its chance against the rest of the shortlist. */
export interface Leader {
  task: Task;
  /** Of each of its terms, across the repository. */
  rarity: Float64Array;
  file: IndexedFile;
  chance: number;
  /** The task names it, as the place to work. */
  isPinned: boolean;
}

const SURE = 0.99;

export const CONFIDENCE_SIGNALS = {
  base: () => [1],
  lead({ chance }) {
    const bounded = Math.min(Math.max(chance, 1 - SURE), SURE);
    return [Math.log(bounded / (1 - bounded))];
  },
  pinned: ({ isPinned }) => [Number(isPinned)],
  // A file can lead a field in which nothing fits. Words that the repository lacks count as the rarest.
  titleCovered({ task, rarity, file }) {
    let [held, total] = [0, 0];
    for (const [number, term] of task.terms.entries()) {
      const weight = (task.queries.title[number] as number) * (rarity[number] as number);
      total += weight;
      if (holdsTerm(file.terms, termId(term)) || holdsTerm(file.pathTerms, termId(term))) held += weight;
    }
    return [total && held / total];
  },
} satisfies Record<string, Signal<Leader>>;
