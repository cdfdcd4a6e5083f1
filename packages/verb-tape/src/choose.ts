import { type Host, suggest, UserError } from "@bundlebox/core";
import type { Tape, TapeStore } from "@bundlebox/lib-turn";
import { openStore, tapeOn } from "@bundlebox/lib-turn/internal";

export const TAPE_INPUT = {
  type: "string",
  summary: "The tape's name, or a lane's id; the latest if none is given",
} as const;

export async function newestFirst(store: TapeStore): Promise<Awaited<ReturnType<TapeStore["list"]>>> {
  return (await store.list()).toSorted((a, b) => b.updated.localeCompare(a.updated));
}

export async function chooseTape(
  host: Host,
  wanted: string | undefined,
): Promise<{ store: TapeStore; tape: Tape }> {
  const store = await openStore(host);
  const names = (await newestFirst(store)).map(({ name }) => name);
  const name =
    wanted === undefined ? names[0] : [wanted, `lane:${wanted}`].find((each) => names.includes(each));
  if (name !== undefined) return { store, tape: tapeOn(host, store, name) };
  if (names.length === 0)
    throw new UserError("There is no tape yet.", `A lane or "${host.bin} chat" starts one.`);
  throw new UserError(`There is no tape "${wanted}".`, suggest(wanted ?? "", names.slice(0, 20)));
}

/** A name as one would type it after a flag. */
export function typed(name: string): string {
  return /^[\w:/.@-]+$/.test(name) ? name : `'${name.replaceAll("'", String.raw`'\''`)}'`;
}
