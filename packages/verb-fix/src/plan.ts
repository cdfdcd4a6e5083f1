import fs from "node:fs";
import path from "node:path";
import type { Finding, Host, ScanResult } from "@bundlebox/core";
import { findingStartingWith, openFindings } from "@bundlebox/lib-findings";
import {
  type FileChange,
  type Offer,
  type Patch,
  type Proposal,
  proposeFixes,
  readBytes,
  spliced,
  storePatch,
} from "@bundlebox/lib-fix";
import { openProject } from "@bundlebox/lib-scan";

export interface Selection {
  detector: string[] | undefined;
  id: string[] | undefined;
  force: boolean;
}

export interface FixPlan {
  selection: Selection;
  /** A written plan's `plan` is the path of its file. */
  fixes: Proposal[];
  changes: FileChange[];
  patch: Patch | null;
  /** Selected findings that no fixer takes. */
  untouched: number;
  /** Detectors that failed, so that their findings are unknown. */
  errors: ScanResult["errors"];
}

/** It scans first, so that fixers start from the files as they are now. */
export async function planFixes(host: Host, selection: Selection): Promise<FixPlan> {
  const { findings, errors } = (await host.call("scan", { only: selection.detector })) as ScanResult;
  const ids = selection.id?.map((start) => findingStartingWith(host, start).id);
  const chosen = findings.filter(({ id }) => ids?.includes(id) ?? true);

  const project = await openProject(host, { findings: openFindings(host) });
  const { proposals, changes } = await proposeFixes(project, await offersFor(host, chosen), selection);
  const versions = changes.map(({ path: file, splices }) => {
    const before = readBytes(host.root, file);
    return { path: file, before, after: spliced(before ?? Buffer.alloc(0), splices) };
  });
  return {
    selection,
    fixes: proposals.map((proposal) =>
      proposal.kind === "plan" ? { ...proposal, plan: writePlan(host, proposal) } : proposal,
    ),
    changes,
    patch: (await storePatch(host, versions)) ?? null,
    untouched: chosen.length - new Set(proposals.map(({ finding }) => finding.id)).size,
    errors,
  };
}

async function offersFor(host: Host, findings: Finding[]): Promise<Offer[]> {
  const offers: Offer[] = [];
  for (const { name, detector } of host.list("fixers")) {
    for (const finding of findings.filter((each) => each.detector === detector))
      offers.push({ finding, name, fixer: await host.load("fixers", name) });
  }
  return offers;
}

function writePlan(host: Host, { finding, plan }: Extract<Proposal, { kind: "plan" }>): string {
  const file = path.join(host.outFolder("plans"), `${encodeURIComponent(finding.detector)}-${finding.id}.md`);
  fs.rmSync(file, { force: true });
  fs.writeFileSync(file, `${plan.trimEnd()}\n`, { mode: 0o600 });
  return path.relative(host.root, file).replaceAll(path.sep, "/");
}
