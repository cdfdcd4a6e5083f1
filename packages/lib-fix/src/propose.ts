import fs from "node:fs";
import path from "node:path";
import { type Edit, type Finding, type Fixer, messageOf, type Remedy } from "@bundlebox/core";
import type { Project } from "@bundlebox/lib-scan";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { decodeText } from "@bundlebox/lib-text";
import { type ParseError, parse as parseJson } from "jsonc-parser";
import { digestOf, type FileChange, readBytes } from "./change.ts";
import { withListsClosed } from "./list-ends.ts";
import { contextLinesFor } from "./patch.ts";
import { spliced, toSplices } from "./splice.ts";

export interface Offer {
  finding: Finding;
  name: string;
  fixer: Fixer;
}

export type Proposal = { finding: Finding; fixer: string } & (
  | { kind: "edit"; path: string }
  | { kind: "action"; action: string; touches: string[] }
  | { kind: "plan"; plan: string }
  | { kind: "declined" | "failed"; reason: string }
);

interface Draft {
  edits: Edit[];
  change: FileChange;
}

/** Asks each fixer, and keeps the edits that are safe together. Nothing is changed. */
export async function proposeFixes(
  project: Project,
  offers: Offer[],
  { force }: { force: boolean },
): Promise<{ proposals: Proposal[]; changes: FileChange[] }> {
  const drafts = new Map<string, Draft>();
  const consider = async ({ finding, name, fixer }: Offer, remedy: Remedy): Promise<Proposal> => {
    const about = { finding, fixer: name };
    const decline = (reason: string): Proposal => ({
      ...about,
      kind: "declined",
      reason: maskSecrets(reason),
    });
    if ("declined" in remedy) return decline(remedy.declined);
    if ("plan" in remedy) return { ...about, kind: "plan", plan: maskSecrets(remedy.plan) };
    if (fixer.destructive && finding.precision === "heuristic" && !force)
      return decline("the finding is a guess and the fix removes something; check it, then add --force");
    if ("action" in remedy)
      return { ...about, kind: "action", action: remedy.action, touches: remedy.touches ?? [] };
    const draft = await draftWith(project, remedy.path, drafts.get(remedy.path)?.edits ?? [], remedy.edits);
    if (typeof draft === "string") return decline(draft);
    drafts.set(remedy.path, draft);
    return { ...about, kind: "edit", path: remedy.path };
  };

  const proposals: Proposal[] = [];
  for (const offer of offers) {
    try {
      const remedy = await offer.fixer.propose(offer.finding, project.view);
      if (remedy) proposals.push(await consider(offer, remedy));
    } catch (error) {
      proposals.push({
        finding: offer.finding,
        fixer: offer.name,
        kind: "failed",
        reason: maskSecrets(messageOf(error)),
      });
    }
  }
  return { proposals, changes: [...drafts.values()].map(({ change }) => change) };
}

/** The file's draft with more edits, or why they cannot be made. */
async function draftWith(
  project: Project,
  file: string,
  earlier: Edit[],
  more: Edit[],
): Promise<Draft | string> {
  const { view } = project;
  const before = readBytes(view.root, file);
  const bytes = before ?? Buffer.alloc(0);
  const text = decodeText(bytes);
  if (before && !view.exists(file)) return `git ignores ${file}`;
  if (before && (await view.read(file))?.text !== text)
    return "the file changed while it was being looked at";
  if (before && !(fs.statSync(path.join(view.root, file)).mode & 0o200)) return "the file is read-only";

  const edits = [
    ...new Map([...earlier, ...more].map((edit) => [JSON.stringify(edit), edit])).values(),
  ].toSorted((a, b) => a.start - b.start);
  if (edits.some(({ start, end }) => start < 0 || end < start || end > text.length))
    throw new Error(`it proposed an edit outside ${file}`);
  if (edits.some(({ start }, at) => start < (edits[at - 1]?.end ?? 0)))
    return "it overlaps another fix; run this again once that one is applied";
  const splices = toSplices(bytes, text, withListsClosed(file, text, edits));
  if (!splices) return "the file is not Unicode, and the edit involves characters beyond ASCII";

  const after = spliced(bytes, splices);
  if (after.equals(bytes)) return "it would change nothing";
  if (!(await parses(project, file, after))) return "the file would not parse afterwards";
  if (contextLinesFor({ path: file, before, after }) === undefined)
    return "its patch would hold a credential";
  return { edits, change: { path: file, digest: digestOf(before), splices } };
}

async function parses({ view, kernel }: Project, file: string, bytes: Buffer): Promise<boolean> {
  if (/\.jsonc?$/.test(file)) {
    const errors: ParseError[] = [];
    parseJson(decodeText(bytes), errors, { allowTrailingComma: !/(?:^|\/)package\.json$/.test(file) });
    return errors.length === 0;
  }
  const [analysis] = await kernel.analyse([{ file: "", bytes, language: view.file(file)?.language }]);
  return analysis?.hasSyntaxErrors === false;
}
