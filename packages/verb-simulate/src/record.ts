// Runs in the ledger, and a profile's breaches as findings.
import fs from "node:fs";
import path from "node:path";
import type { Finding, Host, Projection } from "@bundlebox/core";
import { blobId, estimateTokens } from "@bundlebox/kernel";
import { findingId, recordJudged } from "@bundlebox/lib-findings";
import type { Breach, LevelResult } from "./judge.ts";
import { profileFile } from "./profile.ts";

const DETECTOR = "simulate";

export interface Simulation {
  profile: string | null;
  method: string;
  /** With credentials masked. */
  url: string;
  ranAt: string;
  engine: "native" | "portable";
  /** The median of one connection alone, before the levels. */
  floorMs: number;
  floorRequests: number;
  /** For p95. */
  budgetMs: number;
  levels: LevelResult[];
  findings: Breach[];
}

declare module "@bundlebox/core" {
  interface EntryTypes {
    "simulation.finished": { root: string; simulation: Simulation };
  }
}

const LATEST: Projection<Simulation, "simulation.finished"> = {
  name: "simulations",
  version: 1,
  types: ["simulation.finished"],
  apply(rows, { data: { root, simulation } }) {
    const { profile, method, url } = simulation;
    // Without the host and port, which move from run to run.
    rows.set(`${root}\n${profile ?? `${method} ${url.replace(/^\w+:\/\/[^/]+/, "")}`}`, simulation);
  },
};

const scopeOf = ({ root, mainRoot }: Host): string => (root === mainRoot ? "." : root);

/** This checkout's latest run of each profile or request, newest first. */
export function latestSimulations(host: Host): Simulation[] {
  return host.ledger.project(LATEST, `${scopeOf(host)}\n`).toSorted((a, b) => (a.ranAt < b.ranAt ? 1 : -1));
}

export function recordSimulation(host: Host, simulation: Simulation): void {
  host.ledger.append(`simulate:${scopeOf(host)}`, "simulation.finished", { root: scopeOf(host), simulation });
}

/** Only for a profile that ran as it is written, since a gentler run would resolve what it never tried. */
export function syncFindings(
  host: Host,
  profile: string,
  { findings: breaches, method, url }: Simulation,
): void {
  const file = profileFile(profile);
  const bytes = fs.readFileSync(path.join(host.root, file));
  const findings = [...new Set(breaches.map(({ kind }) => kind))].map((kind): Finding => {
    const alike = breaches.filter((breach) => breach.kind === kind);
    return {
      id: findingId(DETECTOR, file, kind),
      detector: DETECTOR,
      severity: alike.some(({ severity }) => severity === "high") ? "high" : "medium",
      precision: "probe",
      kind: "investigate",
      path: file,
      line: 1,
      title: `${profile}: ${alike[0]?.title}`,
      evidence: [`${method} ${url}`, ...alike.map(({ title }) => title)].join("\n"),
      status: "open",
      rule: kind,
      data: { category: "PERFORMANCE", profile },
      fixHint: `Find what the requests wait for, then run "${host.bin} simulate run ${profile}" again.`,
      // Lanes share the machine, so a timing there proves nothing.
      handling: "report",
      fileTokens: estimateTokens(bytes.toString()),
      fileHash: blobId(bytes),
    };
  });
  recordJudged(host, DETECTOR, findings, (earlier) => earlier.path === file);
}
