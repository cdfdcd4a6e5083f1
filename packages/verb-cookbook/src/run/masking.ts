import type { Environment } from "@bundlebox/core";
import { isCredentialName } from "@bundlebox/lib-scenarios";
import { MASK, maskData } from "@bundlebox/lib-secrets";
import { clip, stripControls } from "@bundlebox/lib-text";
import { isObject, toJson } from "./values.ts";

/** Far enough past any cut that a credential lying across it is still seen whole. */
const MASKING_MARGIN = 16_000;
const MOST_REMEMBERED = 5000;

/** Remembers each credential that a run meets, so that it is masked even where a server echoes it under another name. */
export interface Masker {
  /** A copy in which whatever stands under a credential's name is masked. */
  byName(value: unknown): unknown;
  /** Masks, and only then shortens. */
  show(text: string, length: number): string;
  /** Masks all the strings of some data with what is known by now. */
  all<Data>(data: Data): Data;
}

export function createMasker(env: Environment): Masker {
  const known = new Set<string>();
  const remember = (value: string): void => {
    if (known.size > MOST_REMEMBERED) return;
    // "Bearer x", and the values in "a=x; b=y", also travel alone.
    const cookies = value
      .replaceAll(/; *(?:path|domain|expires|max-age|samesite)=[^;]*/gi, "")
      .matchAll(/(?:^|; *)[^=;]+=([^;]+)/g);
    for (const part of [
      value,
      value.replace(/^\w+ /, ""),
      ...Array.from(cookies, ([, cookie = ""]) => cookie),
    ]) {
      const spellings = [
        part,
        JSON.stringify(part).slice(1, -1),
        new URLSearchParams({ "": part }).toString().slice(1),
      ];
      for (const spelling of spellings) known.add(spelling).add(spelling.replaceAll("+", "%20"));
    }
  };
  for (const [name, value] of Object.entries(env))
    if (name.startsWith("BB_SECRET_") && value) remember(value);

  const byName = (value: unknown, isSecret = false): unknown => {
    if (Array.isArray(value)) return value.map((item) => byName(item, isSecret));
    if (isObject(value))
      return Object.fromEntries(
        Object.entries(value).map(([key, item]) => [key, byName(item, isCredentialName(key))]),
      );
    if (!isSecret || value === null || value === "" || typeof value === "boolean") return value;
    remember(typeof value === "string" ? value : toJson(value));
    return MASK;
  };
  const all = <Data>(data: Data): Data =>
    maskData(
      data,
      [...known].toSorted((a, b) => b.length - a.length),
    );
  const inQueries = (text: string): string =>
    text.replaceAll(/(?<=^|[?&])([\w.-]{1,60})=([^&\s"']+)/g, (pair, name: string, value: string) =>
      isCredentialName(name) ? `${name}=${String(byName(value, true))}` : pair,
    );
  return {
    byName: (value) => byName(value),
    show: (text, length) =>
      clip(stripControls(all(inQueries(text.slice(0, length + MASKING_MARGIN)))), length),
    all,
  };
}
