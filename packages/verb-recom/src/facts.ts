// Reads facts, within a time and only where the user has agreed, and compares them with a record's.
import { createHash } from "node:crypto";
import { type ConsentItem, type Host, messageOf, UserError } from "@bundlebox/core";
import { changedSince, keepListing } from "./listings.ts";
import { MISSING, type Probe, PROBE_MS, PROBES } from "./probes.ts";

export type Reading =
  | { unreadable: string }
  /** For a fact about many files: `keep` notes them as they are, and `changedSince` compares them with a noted value. */
  | { value: string; keep?(): void; changedSince?(was: string): string[] | undefined };
export type Reader = (fact: string) => Promise<Reading>;

function parse(fact: string): { probe: Probe; subject: string } | undefined {
  const [, kind = "", subject = ""] = /^(\w+):(.*)$/s.exec(fact) ?? [];
  const probe = Object.hasOwn(PROBES, kind) ? PROBES[kind] : undefined;
  return probe?.accepts(subject) ? { probe, subject } : undefined;
}

export function faultOf(fact: string): string | undefined {
  if (parse(fact)) return undefined;
  const forms = Object.values(PROBES).map(({ form }) => form);
  return `must be written as ${forms.find((form) => form.split(":")[0] === fact.split(":")[0]) ?? `one of ${forms.join(", ")}`}`;
}

/** Records come with a clone, so a look beyond the checkout and loopback waits for the user's word. */
export function consentItems(host: Host, facts: string[]): ConsentItem[] {
  return facts.flatMap((fact) => {
    const parsed = parse(fact);
    if (!parsed?.probe.reachesOut?.(parsed.subject, host)) return [];
    const digest = createHash("sha256").update(`recom\0${fact}`).digest("hex");
    return { kind: "address", name: "recom", detail: fact, digest, granted: host.consent.has(digest) };
  });
}

/** Reads each fact once, however many records rest on it. `typed` are those that the user has just named. */
export function openReader(host: Host, { typed = [] as string[], timeoutMs = PROBE_MS } = {}): Reader {
  const readings = new Map<string, Promise<Reading>>();
  const read = async (fact: string): Promise<Reading> => {
    const parsed = parse(fact);
    if (!parsed) return { unreadable: `it ${faultOf(fact)}` };
    if (!typed.includes(fact) && consentItems(host, [fact]).some(({ granted }) => !granted))
      return { unreadable: `it looks outside this checkout, which needs "${host.bin} trust --apply"` };
    const limit = AbortSignal.timeout(timeoutMs);
    try {
      const signal = AbortSignal.any([host.signal, limit]);
      const found = await parsed.probe.read(parsed.subject, { ...host, signal });
      if (typeof found === "string") return { value: found };
      const { value, listing } = found;
      return {
        value,
        keep: () => keepListing(host, value, listing),
        changedSince: (was) => changedSince(host, was, listing),
      };
    } catch (error) {
      host.signal.throwIfAborted();
      return { unreadable: limit.aborted ? `no answer in ${timeoutMs / 1000} s` : messageOf(error) };
    }
  };
  return (fact) => {
    const reading = readings.get(fact) ?? read(fact);
    readings.set(fact, reading);
    return reading;
  };
}

/** A record that rests on something unread or absent could never go stale, so it is refused. */
export async function fingerprintOf(facts: string[], read: Reader): Promise<Record<string, string>> {
  const pairs = facts.map(async (fact) => {
    const reading = await read(fact);
    if ("value" in reading && !reading.value.startsWith(MISSING)) {
      reading.keep?.();
      return [fact, reading.value];
    }
    throw new UserError(
      `${fact} cannot be read: ${"value" in reading ? reading.value : reading.unreadable}`.replace(
        /\.?$/,
        ".",
      ),
      "Nothing was recorded. Correct it, or leave it out.",
    );
  });
  return Object.fromEntries(await Promise.all(pairs));
}
