import type { Check, Host } from "@bundlebox/core";
import { type Index, openIndex } from "@bundlebox/lib-index";
import type { History } from "@bundlebox/lib-locate";

/** What a brief draws on, whatever the task. */
export interface Ground {
  index: Index;
  history: History;
  checks: Check[];
}

/** Reads the checkout as it is now, or a commit. */
export async function openGround(host: Host, commit?: string): Promise<Ground> {
  // These libraries load while git lists the files.
  const [index, history, { inferProject }] = await Promise.all([
    openIndex(host, commit),
    import("@bundlebox/lib-locate").then(({ readHistory }) => readHistory(host, commit)),
    import("@bundlebox/lib-project"),
  ]);
  // The index stands in for the tree, which saves asking git for the files again.
  const has = (path: string): boolean => index.file(path) !== undefined || index.paths.includes(path);
  const { checks } = await inferProject({ paths: index.paths, has, read: index.read }, host);
  return { index, history, checks };
}
