// Each seed plants one fault, and returns the test of a finding that reports it, or nothing where it does not apply.
// Places are drawn at random from the project's own source, without asking the detector what it would look at.
import { posix } from "node:path";
import { TOKENS } from "./snippets.js";

const at = (path) => (finding) => finding.path === path;
const steps = ({ snippets, name }, count, stem = name()) =>
  Array.from({ length: count }, (_, step) => snippets.step(stem, step)).join("\n");

function newFile(bed, text, folder = posix.dirname(bed.source().path)) {
  const path = posix.join(folder, `${bed.name()}.${bed.extension}`);
  bed.write(path, bed.extension === "go" ? `package seeded\n\n${text}` : text);
  return path;
}

/** Adds a dependency that nothing uses, and that the lockfile lacks. */
function newDependency(bed) {
  const name = bed.name().toLowerCase().replaceAll("_", "-");
  const [manifest, pattern, entry] = {
    py: ["pyproject.toml", /^dependencies = \[/m, `\n    "${name}>=1",`],
    go: ["go.mod", /^require \(/m, `\n\texample.com/${name} v1.0.0`],
    rs: ["Cargo.toml", /^\[dependencies\]/m, `\n${name} = "1"`],
  }[bed.extension] ?? ["package.json", /"dependencies": \{(?=\s*")/, `\n    "${name}": "^1.0.0",`];
  const path = bed.pick(
    bed.paths.filter(
      (each) =>
        posix.basename(each) === manifest && bed.roleOf(each) === "other" && pattern.test(bed.read(each)),
    ),
  );
  if (!path) return undefined;
  bed.write(path, bed.read(path).replace(pattern, `$&${entry}`));
  return ({ title, evidence }) => `${title} ${evidence}`.includes(name);
}

export const SEEDS = {
  "merge-markers"(bed) {
    const { path } = bed.source();
    const lines = bed.read(path).split("\n");
    bed.write(
      path,
      lines
        .toSpliced(bed.below(lines.length), 0, "<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> topic")
        .join("\n"),
    );
    return at(path);
  },
  "secret-scan": (bed) =>
    at(bed.append(bed.source().path, bed.snippets.assign(bed.name(), bed.pick(TOKENS)(bed.text)))),
  "doc-links"(bed) {
    const documents = bed.paths.filter(
      (path) =>
        path.endsWith(".md") && bed.roleOf(path) === "other" && !/change|history|template/i.test(path),
    );
    const target = `${bed.pick(["", "./", "guides/"])}${bed.name()}.md`;
    if (documents.length === 0) return undefined;
    bed.append(bed.pick(documents), `See [the guide](${target}).\n`);
    return ({ evidence }) => evidence === target;
  },
  "todo-census"(bed) {
    // A census names only the first few of a folder, so each seed gets a folder of its own.
    const path = newFile(
      bed,
      `${bed.snippets.comment} ${bed.pick(["TODO", "FIXME", "XXX", "HACK"])}: finish this\n`,
      bed.name(),
    );
    return at(path);
  },
  "big-file": (bed) => at(newFile(bed, steps(bed, 2000))),
  "god-file": (bed) => at(newFile(bed, steps(bed, 500))),
  "dead-exports"(bed) {
    // rustc finds Rust's. A new export of an index file or of one that nothing imports, or a public name of a Python library, is new API.
    if (bed.extension === "rs") return undefined;
    const name = (bed.extension === "py" ? "_" : "") + bed.name();
    const { path } = bed.source(
      ({ path: each, isImported }) =>
        (isImported || bed.extension === "go") && !/(?:^|\/)index\.\w+$/.test(each),
    );
    const isCommonJs = bed.extension === "js" && !/^(?:export|import) /m.test(bed.read(path));
    bed.append(path, isCommonJs ? `exports.${name} = function () {};\n` : bed.snippets.unused(name));
    return ({ title }) => title.includes(name);
  },
  "orphan-files": (bed) =>
    at(
      newFile(
        bed,
        bed.snippets.unused(bed.name()),
        bed.extension === "go" ? `internal/${bed.name()}` : undefined,
      ),
    ),
  "missing-tests": (bed) =>
    at(newFile(bed, bed.snippets.unused(bed.name()), bed.extension === "go" ? bed.name() : undefined)),
  "duplicate-blocks"(bed) {
    const isLong = (file, { kind, startLine, endLine }) =>
      /function|method/.test(kind) && bed.codeLines(file.path, startLine, endLine) >= 15;
    const original = bed.source((file) => file.declarations.some((each) => isLong(file, each)));
    if (!original) return undefined;
    const { name, startLine, endLine } = bed.pick(
      original.declarations.filter((each) => isLong(original, each)),
    );
    const copy = bed
      .read(original.path)
      .split("\n")
      .slice(startLine - 1, endLine)
      .join("\n")
      .replace(name, bed.name());
    const path = newFile(bed, `${copy}\n`);
    return (finding) => finding.path === path || finding.related.some(at(path));
  },
  "debug-leftovers"(bed) {
    const opensBody = (file, { kind, nameLine }) =>
      /function|method/.test(kind) &&
      /(?:\{|\):)$/.test(bed.read(file.path).split("\n")[nameLine - 1]) &&
      bed.codeLines(file.path, nameLine, nameLine) === 1;
    const file = bed.source((each) => each.declarations.some((declaration) => opensBody(each, declaration)));
    if (!file) return undefined;
    const { nameLine } = bed.pick(file.declarations.filter((declaration) => opensBody(file, declaration)));
    const lines = bed.read(file.path).split("\n");
    const [indent] = /^\s*/.exec(lines.slice(nameLine).find((line) => line.trim()));
    bed.write(file.path, lines.toSpliced(nameLine, 0, indent + bed.pick(bed.snippets.debug)).join("\n"));
    return (finding) => finding.path === file.path && finding.line === nameLine + 1;
  },
  "doc-drift"(bed) {
    const readme = bed.paths.find((path) => /^readme\.md$/i.test(path));
    const files = bed.paths.filter((path) => path.endsWith(`.${bed.extension}`)).length;
    const subject = bed.pick([
      "This repository contains",
      "The project has",
      "There are",
      "The codebase holds",
    ]);
    const sentence = `${subject} ${files + 1 + bed.below(20)} .${bed.extension} files.`;
    return readme && bed.append(readme, `${sentence}\n`) && (({ evidence }) => evidence === sentence);
  },
  "dead-deps": newDependency,
  "lockfile-drift": (bed) =>
    bed.paths.some((path) =>
      /^(?:package-lock\.json|pnpm-lock\.yaml|(?:yarn|Cargo|uv|poetry)\.lock)$/.test(path),
    )
      ? newDependency(bed)
      : undefined,
  "worktree-hygiene"(bed) {
    const folder = bed.deadWorktree();
    return ({ evidence }) => evidence === folder;
  },
  async "stale-evidence"(bed) {
    const { path } = bed.source();
    await bed.importResult(path);
    return at(bed.append(path, `${bed.snippets.comment} edited\n`));
  },
};
