import type { Manifest } from "@bundlebox/core";
import { listSome } from "@bundlebox/lib-text";

/** Names by kind, such as `{ commands: ["scan"] }`. */
export type Provides = Record<string, string[]>;

export function providedBy({ api: _api, ...kinds }: Manifest): Provides {
  return Object.fromEntries(Object.entries(kinds).map(([kind, items]) => [kind, Object.keys(items)]));
}

export function describeProvided(provides: Provides): string {
  return Object.entries(provides)
    .map(([kind, names]) => `${kind}: ${listSome(names, 3)}`)
    .join("; ");
}
