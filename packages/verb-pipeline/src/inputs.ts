import { createHash } from "node:crypto";
import type { EntryTypes, Host } from "@bundlebox/core";
import { resolveCommit } from "@bundlebox/lib-git";
import { openFingerprints } from "@bundlebox/lib-index";
import { CHECKOUT } from "./built-in.ts";

const LEDGER = "ledger:";

/** The checkout at one moment, with the ledger as it is when asked. */
export interface Inputs {
  checkout: string;
  /** Null when an input matches no file that git lists, since a change to it could not be seen. */
  fingerprint(words: string[], inputs?: string[]): Promise<string | null>;
}

export function digestOf(value: unknown): string {
  return createHash("sha1")
    .update(JSON.stringify([value]))
    .digest("hex");
}

export async function readInputs(host: Host): Promise<Inputs> {
  const [filesDigest, head = "none"] = await Promise.all([
    openFingerprints(host),
    resolveCommit(host, "HEAD"),
  ]);
  const everything = filesDigest(() => true) ?? "empty";
  const setUp = [host.config, host.plugins.map(({ name, version }) => `${name}@${version}`)];

  const stateOf = async (input: string): Promise<string | undefined> => {
    if (input === "**") return everything;
    if (input === "git:HEAD") return head;
    if (input.startsWith(LEDGER)) {
      const types = [input.slice(LEDGER.length) as keyof EntryTypes];
      return host.ledger.read({ types, newestFirst: true, limit: 1 })[0]?.time ?? "never";
    }
    const glob = input.replaceAll(/^\.?\/+|\/+$/g, "") || "**";
    const matches = (await import("picomatch")).default([glob, `${glob}/**`], { dot: true, nonegate: true });
    return filesDigest((path) => matches(path));
  };

  return {
    checkout: digestOf([everything, head]),
    async fingerprint(words, inputs = CHECKOUT) {
      const states = await Promise.all(inputs.map(stateOf));
      return states.includes(undefined) ? null : digestOf([setUp, words, states]);
    },
  };
}
