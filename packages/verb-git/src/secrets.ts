// Finds the credentials that a change would add. One that was there before is not this change's doing.
import {
  gitList,
  ignoredAmong,
  readBlobs,
  readCheckoutFile,
  readTextAt,
  type Repo,
} from "@bundlebox/lib-git";
import { findSecrets, isSecretFile } from "@bundlebox/lib-secrets";
import { decodeText } from "@bundlebox/lib-text";

const BLOBS_AT_ONCE = 200;

interface WrittenFile {
  commit: string;
  path: string;
  /** Blob ids: one for each parent, and the commit's own. */
  before: string[];
  after: string;
}

/** Where the secret is, never what it is. */
function addedSecret(path: string, before: string, after: string): string | undefined {
  if (isSecretFile(path)) return `${path} is a file for credentials`;
  const found = findSecrets(after, path, { sureOnly: true }).find(
    ({ start, end }) => !before.includes(after.slice(start, end)),
  );
  return found && `${path}:${after.slice(0, found.start).split("\n").length} holds a secret (${found.rule})`;
}

export async function secretsInCheckout(repo: Repo, paths: string[]): Promise<string[]> {
  const places: string[] = [];
  // An ignored file is a change only when it is being taken out of git.
  const leaving = await ignoredAmong(repo, paths);
  for (const path of paths.filter((each) => !leaving.has(each))) {
    const text = readCheckoutFile(repo.root, path);
    if (text === undefined || !addedSecret(path, "", text)) continue;
    const place = addedSecret(path, (await readTextAt(repo, "HEAD", path)) ?? "", text);
    if (place) places.push(place);
  }
  return places;
}

/** Each commit is looked at, since a secret that a later one deletes is pushed all the same. */
export async function secretsInCommits(repo: Repo, commits: string[]): Promise<string[]> {
  const changes = await filesWrittenBy(repo, commits);
  const places: string[] = [];
  for (let start = 0; start < changes.length; start += BLOBS_AT_ONCE) {
    const batch = changes.slice(start, start + BLOBS_AT_ONCE);
    const texts = await textsOf(
      repo,
      batch.map(({ after }) => after),
    );
    for (const [at, { commit, path, before }] of batch.entries()) {
      if (!addedSecret(path, "", texts[at] ?? "")) continue;
      const place = addedSecret(path, (await textsOf(repo, before)).join("\n"), texts[at] ?? "");
      if (place) places.push(`${place} in ${commit}`);
    }
  }
  return places;
}

async function filesWrittenBy(repo: Repo, commits: string[]): Promise<WrittenFile[]> {
  const listing = ["diff-tree", "--stdin", "-r", "-z", "--root", "-c", "-M", "--no-abbrev", "--raw"];
  const fields = await gitList(repo, listing, { input: commits.map((commit) => `${commit}\n`).join("") });
  const changes: WrittenFile[] = [];
  for (let at = 0, commit = ""; at < fields.length; at++) {
    const [, marks, rest = ""] = /^(:+)(.*)$/.exec(fields[at] ?? "") ?? [];
    if (!marks) {
      commit = fields[at]?.slice(0, 8) ?? "";
      continue;
    }
    // A row holds a mode for each parent and for the result, then as many ids, then the status.
    const words = rest.split(" ");
    const ids = words.slice(marks.length + 1, -1);
    at += marks.length === 1 && words.at(-1)?.startsWith("R") ? 2 : 1;
    if (words[marks.length]?.startsWith("100"))
      changes.push({ commit, path: fields[at] ?? "", before: ids.slice(0, -1), after: ids.at(-1) ?? "" });
  }
  return changes;
}

async function textsOf(repo: Repo, ids: string[]): Promise<string[]> {
  return (await readBlobs(repo, ids)).map((bytes) => (bytes ? decodeText(bytes) : ""));
}
