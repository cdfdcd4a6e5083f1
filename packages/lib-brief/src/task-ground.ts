import type { Check, Host } from "@bundlebox/core";
import { type Index, openIndex } from "@bundlebox/lib-index";
import { type History, readHistory } from "@bundlebox/lib-locate";
import { inferProject } from "@bundlebox/lib-project";

export { readHistory };

/** What a brief draws on, whatever the task. */
export interface Ground {
  index: Index;
  history: History;
  checks: Check[];
}

/** Reads the checkout as it is now, or a commit. */
export async function openGround(host: Host, commit?: string): Promise<Ground> {
  const [index, history] = await Promise.all([openIndex(host, commit), readHistory(host, commit)]);
  // The index stands in for the tree, which saves asking git for the files again.
  const has = (path: string): boolean => index.file(path) !== undefined || index.paths.includes(path);
  const { checks } = await inferProject({ paths: index.paths, has, read: index.read }, host);
  return { index, history, checks };
}
