import { countTerms } from "@bundlebox/kernel";
import { type Index, type IndexedFile, isDocumentPath, isTestPath } from "@bundlebox/lib-index";
import { bm25, queryOf, type TermCounts } from "./bm25.ts";

export interface RankedFile {
  path: string;
  score: number;
  /** Named in the task or by the user, and so ahead of every other file. */
  pinned: boolean;
}

const FIELDS: { weight: number; lengthPenalty: number; termsOf(file: IndexedFile): TermCounts }[] = [
  { weight: 1, lengthPenalty: 0.75, termsOf: (file) => file.terms },
  { weight: 0.6, lengthPenalty: 0.4, termsOf: (file) => file.names },
  { weight: 0.8, lengthPenalty: 0.3, termsOf: (file) => countTerms(file.path) },
];

/** Field-weighted BM25 over each file's text, declared names and path. Best first; files with no match are left out. */
export function rankFiles(index: Index, text: string, named: string[] = []): RankedFile[] {
  const query = queryOf(text);
  const fieldScores = FIELDS.map(({ weight, lengthPenalty, termsOf }) => {
    const documents = index.files.map(termsOf);
    return bm25(
      query,
      documents,
      documents.map(({ length }) => length),
      lengthPenalty,
    ).map((score) => score * weight);
  });
  const pinned = new Set([...named, ...pathsIn(text, index)]);
  const priorOf = priorsFor(text);
  return index.files
    .map((file, at) => ({
      path: file.path,
      score: Number(
        (fieldScores.reduce((sum, scores) => sum + (scores[at] ?? 0), 0) * priorOf(file)).toFixed(3),
      ),
      pinned: pinned.has(file.path),
    }))
    .filter((file) => file.score > 0 || file.pinned)
    .toSorted((a, b) => Number(b.pinned) - Number(a.pinned) || b.score - a.score);
}

/** Tests and documents repeat the words of a task without being where it is done, unless it is about them. */
function priorsFor(text: string): (file: IndexedFile) => number {
  const title = text.trimStart().split("\n", 1)[0] ?? "";
  const isAboutTests = /\b(?:tests?|specs?|fixtures?|flaky)\b/i.test(title);
  const isAboutDocuments = /\b(?:docs?|documentation|readme|changelog|typo|guide)\b/i.test(title);
  return ({ path, language }) => {
    if (isTestPath(path)) return isAboutTests ? 0.8 : 0.35;
    if (isDocumentPath(path)) return isAboutDocuments ? 1.5 : 0.3;
    return language ? 1 : 0.6;
  };
}

function pathsIn(text: string, index: Index): string[] {
  const words = text.match(/[\p{L}\p{N}_@./-]+/gu) ?? [];
  return words
    .map((word) => word.replace(/^\.\//, "").replace(/\.$/, ""))
    .filter((word) => /[./]/.test(word) && index.file(word));
}
