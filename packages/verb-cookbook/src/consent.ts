import { createHash } from "node:crypto";
import type { ConsentItem, Host, Tap } from "@bundlebox/core";
import { isLoopback } from "@bundlebox/lib-net";
import { cookbookOnDisk, type Corpus, corpusIds, faultOfBase, readCorpus } from "@bundlebox/lib-scenarios";

/** A corpus comes with a clone, so its shell steps, and an address off this machine, wait for the user's word. */
export function consentItems(host: Host, { id, persona, scenarios }: Corpus): ConsentItem[] {
  const item = (kind: ConsentItem["kind"], detail: string, decidedBy: unknown): ConsentItem => {
    const digest = createHash("sha256")
      .update(JSON.stringify(["cookbook", kind, detail, decidedBy]))
      .digest("hex");
    return { kind, name: `cookbook ${id}`, detail, digest, granted: host.consent.has(digest) };
  };
  const commands = new Set(
    [...persona.setup, ...scenarios.flatMap(({ steps }) => steps)].flatMap(({ run }) => run ?? []),
  );
  const variables = [persona.vars, ...Object.values(persona.actors).map(({ vars }) => vars)];
  const { base } = persona;
  return [
    ...(base && !faultOfBase(base) && !isLoopback(new URL(base)) ? [item("address", base, null)] : []),
    ...[...commands].map((command) => item("command", command, command.includes("{{") ? variables : null)),
  ];
}

export default (async (_request, host) => {
  const tree = cookbookOnDisk(host.root);
  const corpora = await Promise.all(corpusIds(tree).map((id) => readCorpus(tree, id)));
  return corpora.flatMap((corpus) => consentItems(host, corpus));
}) satisfies Tap<"consent">;
