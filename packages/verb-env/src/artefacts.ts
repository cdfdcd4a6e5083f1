import fs from "node:fs";
import path from "node:path";
import type { EntryTypes, Host, View } from "@bundlebox/core";
import { lastScanTime } from "@bundlebox/lib-findings";
import { EXPERT_STREAM } from "@bundlebox/lib-learning";
import { ago, table } from "@bundlebox/lib-text";

export interface Artefact {
  name: string;
  /** The command that makes it. */
  producer: string;
  isPresent: boolean;
  builtAt: string | null;
  ageSeconds: number | null;
}

/** Those whose producer the distribution has. */
export function listArtefacts(host: Host): Artefact[] {
  const written = (file: string | undefined): string | undefined =>
    file && fs.statSync(file, { throwIfNoEntry: false })?.mtime.toISOString();
  const out = (file: string): string | undefined => written(path.join(host.root, ".bundlebox/out", file));
  const recorded = (stream: string, type: keyof EntryTypes): string | undefined =>
    host.ledger.read({ stream, types: [type], newestFirst: true, limit: 1 })[0]?.time;

  host.ledger.require("readable");
  const all: [name: string, producer: string, builtAt: string | undefined][] = [
    ["config", "init", written(host.configFile ?? path.join(host.root, ".bundlebox/config.json"))],
    ["index", "arc build", written(path.join(host.mainRoot, ".bundlebox/var/cache"))],
    ["tables", "snapgen build", out("snapgen/INDEX.md")],
    ["findings", "scan", lastScanTime(host)],
    ["oversight", "oversight guidelines", out("oversight/GUIDELINES.md")],
    ["worklist", "compile", recorded(`units:${host.root}`, "units.compiled")],
    ["memory", "buckmaster learn", recorded(EXPERT_STREAM, "expert.learned")],
    ["automation", "lathe build", out("lathe/INDEX.md")],
    ["console", "console build", out("console.html")],
  ];
  return all
    .filter(([, producer]) => host.list("commands").some(({ name }) => name === producer))
    .map(([name, producer, builtAt = null]) => ({
      name,
      producer,
      isPresent: builtAt !== null,
      builtAt,
      ageSeconds:
        builtAt === null ? null : Math.max(0, Math.round((Date.now() - Date.parse(builtAt)) / 1000)),
    }));
}

export function renderArtefacts({ artefacts }: { artefacts: Artefact[] }, view: View): string {
  return table(
    artefacts.map(({ name, builtAt, producer }) => [
      name,
      builtAt ? view.good("present") : view.warn("missing"),
      builtAt ? ago(builtAt) : "",
      view.dim(`${view.bin} ${producer}`),
    ]),
  );
}
