import { posix } from "node:path";
import type { Fixer, ProjectView, SourceFile } from "@bundlebox/core";
import { isJavaScript } from "@bundlebox/lib-detect";
import { fence } from "@bundlebox/lib-text";

/** A plan and not an edit: a test that asserts nothing would close the finding and test nothing. */
export default {
  async propose({ path }, project) {
    const file = await project.read(path);
    if (!file) return undefined;
    const functions = file
      .outline()
      .declarations.filter(
        ({ kind, name }) => (kind === "function" || kind === "method") && !/^[_#]/.test(name),
      );
    const model = nearestTest(project, file);
    const draft = draftOf(file, [...new Set(functions.map(({ name }) => name))]);
    return {
      plan: [
        `# Testing ${path}`,
        model
          ? `Follow the place, imports and manner of ${model}.`
          : "There is no test in this language to follow.",
        fence(functions.map(({ nameLine }) => `${nameLine}: ${file.lines[nameLine - 1]?.trim()}`).join("\n")),
        draft && `Each case fails until it is written:\n\n${fence(draft)}`,
      ]
        .filter(Boolean)
        .join("\n\n"),
    };
  },
} satisfies Fixer;

function nearestTest(project: ProjectView, file: SourceFile): string | undefined {
  const distanceTo = (path: string): number =>
    posix.relative(posix.dirname(file.path), path).split("/").length;
  return project.files
    .filter(
      (other) =>
        other.role === "test" &&
        /test|spec/i.test(posix.basename(other.path)) &&
        (other.language === file.language || (isJavaScript(other) && isJavaScript(file))),
    )
    .map(({ path }) => path)
    .toSorted((a, b) => distanceTo(a) - distanceTo(b))[0];
}

function draftOf(file: SourceFile, names: string[]): string | undefined {
  const cases: Record<string, (name: string) => string> = {
    javascript: (name) => `test("${name}", () => {\n  throw new Error("not written");\n});`,
    python: (name) => `def test_${name}():\n    raise NotImplementedError`,
    go: (name) =>
      `func Test${name.charAt(0).toUpperCase()}${name.slice(1)}(t *testing.T) {\n\tt.Fatal("not written")\n}`,
    rust: (name) => `#[test]\nfn ${name}_works() {\n    todo!()\n}`,
  };
  const caseOf = cases[isJavaScript(file) ? "javascript" : (file.language ?? "")];
  return caseOf && names.map(caseOf).join("\n\n");
}
