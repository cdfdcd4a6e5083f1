import path from "node:path";
import { fingerprint, readData } from "@bundlebox/lib-files";

/** What `wire` did to a checkout, or with none, to the user's own files. It is never kept in the repository. */
export function recordFile(bundleboxHome: string, root: string | undefined): string {
  return path.join(bundleboxHome, "wiring", `${root === undefined ? "global" : fingerprint(root)}.json`);
}

export function wiredAgents(bundleboxHome: string, root: string | undefined): string[] {
  return readData<{ agents?: string[] }>(recordFile(bundleboxHome, root))?.agents ?? [];
}

/** An agent runs every hook that it finds, so the narrower of two stands aside. `plugin` is its own plugin system. */
export function isOutranked(
  scope: string | undefined,
  agent: string,
  bundleboxHome: string,
  root: string,
): boolean {
  const wider = scope === "plugin" ? [undefined, root] : scope === "project" ? [undefined] : [];
  return wider.some((place) => wiredAgents(bundleboxHome, place).includes(agent));
}
