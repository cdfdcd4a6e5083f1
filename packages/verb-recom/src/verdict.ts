// Whether a record still holds.
import { type Host, isUserError, type View } from "@bundlebox/core";
import { maskData } from "@bundlebox/lib-secrets";
import { listSome } from "@bundlebox/lib-text";
import type { Reader } from "./facts.ts";
import { listRecords, type Outcome, readRecord, type Recorded } from "./records.ts";

export interface Standing {
  id: string;
  verdict: "fresh" | "stale" | "unknown";
  /** Null when the record cannot be read. */
  outcome: Outcome | null;
  title: string;
  recorded: string | null;
  /** `files` are those that differ, where that is known. */
  moved: { fact: string; was: string; now: string; files?: string[] }[];
  unreadable: { fact: string; cause: string }[];
}

export async function standingOf(id: string, record: Recorded, read: Reader): Promise<Standing> {
  const { outcome, title, recorded = null, depends, fingerprint } = record;
  const [moved, unreadable]: [Standing["moved"], Standing["unreadable"]] = [[], []];
  for (const [fact, now] of await Promise.all(
    depends.map(async (each) => [each, await read(each)] as const),
  )) {
    const was = fingerprint[fact];
    if ("unreadable" in now) unreadable.push({ fact, cause: now.unreadable });
    else if (was === undefined) unreadable.push({ fact, cause: "no value was recorded for it" });
    else if (was !== now.value) moved.push({ fact, was, now: now.value, files: now.changedSince?.(was) });
    else now.keep?.();
  }
  if (depends.length === 0) unreadable.push({ fact: "depends", cause: "the record rests on no fact" });
  const verdict = moved.length > 0 ? "stale" : unreadable.length > 0 ? "unknown" : "fresh";
  return maskData({ id, verdict, outcome, title: title || id, recorded, moved, unreadable });
}

/** A record that is absent or malformed is unknown, with the cause. */
export async function lookAt(
  host: Host,
  id: string,
  read: Reader,
): Promise<{ standing: Standing; record?: Recorded }> {
  try {
    const record = await readRecord(host, id);
    return { record, standing: await standingOf(id, record, read) };
  } catch (error) {
    if (!isUserError(error)) throw error;
    const unreadable = [{ fact: "the record", cause: `${error.message} ${error.fix}` }];
    return {
      standing: { id, verdict: "unknown", outcome: null, title: id, recorded: null, moved: [], unreadable },
    };
  }
}

export function allStandings(host: Host, read: Reader): Promise<Standing[]> {
  return Promise.all(listRecords(host).map(async (id) => (await lookAt(host, id, read)).standing));
}

export function reasonsOf({ moved, unreadable }: Standing): string[] {
  return [
    ...moved.map(({ fact, was, now, files }) =>
      files ? `${fact} changed in ${listSome(files)}` : `${fact} was ${was}, and is now ${now}`,
    ),
    ...unreadable.map(({ fact, cause }) => `${fact}: ${cause}`),
  ];
}

export function paintVerdict({ verdict }: Standing, view: View): string {
  return { fresh: view.good, stale: view.bad, unknown: view.warn }[verdict](verdict);
}
