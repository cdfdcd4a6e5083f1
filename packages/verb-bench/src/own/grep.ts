import { type Repo, tryGit } from "@bundlebox/lib-git";
import { type Index, isTestPath } from "@bundlebox/lib-index";
import { clip } from "@bundlebox/lib-text";
import { type Lead, LINES_PER_READ } from "./reader.ts";

const MOST_TERMS = 6;
const LINES_SHOWN = 60;
const HITS_PER_FILE = 200;

/** Words that every bug report has. */
const FILLER =
  /^(?:fix(?:e[sd])?|with|when|that|this|from|should|would|only|instead|issue|https?|github|because)$/i;

interface Hit {
  path: string;
  line: number;
  text: string;
  terms: string[];
}

/** What a careful agent with no index does: grep the source for the task's most telling words, and read where the rarest meet. */
export async function grepLead(repo: Repo, commit: string, index: Index, task: string): Promise<Lead> {
  const terms = termsOf(task.normalize("NFKC"));
  const hits = (await grep(repo, commit, terms)).filter(
    ({ path }) => index.file(path)?.language && !isTestPath(path),
  );
  const byPath = new Map<string, Hit[]>();
  for (const hit of hits) byPath.set(hit.path, [...(byPath.get(hit.path) ?? []), hit]);
  const rarity = new Map(
    terms.map((term) => [
      term,
      Math.log(1 + hits.length / (1 + hits.filter((hit) => hit.terms.includes(term)).length)),
    ]),
  );
  const weightOf = (found: string[]): number =>
    [...new Set(found)].reduce((sum, term) => sum + (rarity.get(term) ?? 0), 0);

  const ranked = hits
    .map((hit) => {
      const near = (byPath.get(hit.path) ?? []).filter(
        ({ line }) => Math.abs(line - hit.line) < LINES_PER_READ / 2,
      );
      return { ...hit, score: weightOf(hit.terms) + weightOf(near.flatMap((other) => other.terms)) };
    })
    .toSorted((a, b) => b.score - a.score);
  const output = ranked
    .slice(0, LINES_SHOWN)
    .map(({ path, line, text }) => `${path}:${line}:${clip(text, 200)}`);
  // A lone matching line is not enough to edit by, so grep's output counts as no reading.
  return { text: output.join("\n"), shown: [], places: ranked };
}

/** Names that look like code first, then the title's words, then the longest. */
function termsOf(task: string): string[] {
  const title = task.split("\n", 1)[0] ?? "";
  const words = (task.match(/[\p{L}_][\p{L}\p{N}_-]{3,}/gu) ?? []).filter((word) => !FILLER.test(word));
  const rank = (word: string): number =>
    (/_|[a-z][A-Z]/.test(word) || task.includes(`\`${word}`) ? 200 : 0) +
    (title.includes(word) ? 100 : 0) +
    word.length;
  return [...new Set(words.toSorted((a, b) => rank(b) - rank(a)).map((word) => word.toLowerCase()))].slice(
    0,
    MOST_TERMS,
  );
}

async function grep(repo: Repo, commit: string, terms: string[]): Promise<Hit[]> {
  if (terms.length === 0) return [];
  const flags = ["-n", "-I", "-i", "-F", "-z", "--no-color", "--no-column", "--no-textconv"];
  const { stdout } = await tryGit(repo, ["grep", ...flags, ...terms.flatMap((term) => ["-e", term]), commit]);
  const counts = new Map<string, number>();
  return stdout
    .toString()
    .split("\n")
    .flatMap((row) => {
      const [place = "", line, text] = row.split("\0");
      counts.set(place, (counts.get(place) ?? 0) + 1);
      if (text === undefined || (counts.get(place) ?? 0) > HITS_PER_FILE) return [];
      return {
        path: place.slice(commit.length + 1),
        line: Number(line),
        text,
        terms: terms.filter((term) => text.toLowerCase().includes(term)),
      };
    });
}
