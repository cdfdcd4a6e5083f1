// Fitting ranks every task several times, so each commit's index is kept in memory. Commits share their files.
import path from "node:path";

/** @param {string[]} datasets @param {string} repos */
export async function loadCorpus(bb, datasets, repos) {
  const host = await bb.createBundlebox({ distribution: new URL("../../packages/cli", import.meta.url) });
  const sets = new Map(
    datasets.flatMap((file) => bb.readDataset(file).map((issue) => [issue, path.parse(file).name])),
  );
  const [files, texts] = [new Map(), new Map()];
  const tasks = [];
  for (const { issue, subject } of await bb.placeIssues(host, repos, [...sets.keys()])) {
    process.stderr.write(`\rIndexing ${tasks.length + 1} of ${sets.size}`);
    const { index, history, checks } = await bb.openGround(subject, issue.commit);
    tasks.push({
      issue,
      set: sets.get(issue),
      history,
      checks,
      index: lightIndex(
        bb,
        subject,
        index.files.map((file) => shared(files, file)),
        texts,
        index,
      ),
    });
  }
  process.stderr.write("\n");
  return tasks;
}

/** A copy that does not hold on to the whole cache file, as the index's own views do. */
function shared(files, file) {
  const key = `${file.hash} ${file.path}`;
  if (!files.has(key)) {
    const { path: name, hash, language, lines, tokens, terms, names, pathTerms } = file;
    const copy = {
      path: name,
      hash,
      language,
      lines,
      tokens,
      terms: terms.slice(),
      names: names.slice(),
      pathTerms: pathTerms.slice(),
      addTo,
    };
    files.set(key, Object.assign(copy, { outline: constant(file.outline()) }));
  }
  return files.get(key);
}

function addTo(documents, field) {
  documents.add(this[field]);
}

function constant(value) {
  return () => value;
}

function lightIndex(bb, subject, files, texts, { search, estimateTokens }) {
  const byPath = new Map(files.map((file) => [file.path, file]));
  return {
    files,
    search,
    estimateTokens,
    paths: [...byPath.keys()],
    file: (name) => byPath.get(name),
    async read(names) {
      const hashes = names.map((name) => byPath.get(name)?.hash);
      const unread = hashes.filter((hash) => hash && !texts.has(hash));
      for (const [at, bytes] of (await bb.readBlobs(subject, unread)).entries())
        texts.set(unread[at], bb.decodeText(bytes));
      return hashes.map((hash) => texts.get(hash));
    },
  };
}
