import { posix } from "node:path";
import type { ProjectView } from "@bundlebox/core";
import { escapeRegExp, isIn } from "@bundlebox/lib-detect";
import { isProse, type Suspect } from "./search.ts";

/** The requirements of each go.mod that are not marked `// indirect`. */
export async function goSuspects(project: ProjectView): Promise<Suspect[]> {
  const paths = project.paths.filter((path) => path.endsWith("go.mod") && posix.basename(path) === "go.mod");
  const suspects: Suspect[] = [];
  for (const path of paths.filter((each) => project.file(each)?.role === "other")) {
    const folder = posix.dirname(path);
    if (!project.files.some((file) => file.language === "go" && isIn(folder, file.path))) continue;
    const inner = paths
      .map((each) => posix.dirname(each))
      .filter((each) => each !== folder && isIn(folder, each));
    const directives = directivesOf((await project.read(path))?.lines ?? []);
    for (const { verb, name, line, isIndirect } of directives) {
      const isTool = directives.some(
        (other) => other.verb === "tool" && `${other.name}/`.startsWith(`${name}/`),
      );
      if (verb !== "require" || isIndirect || isTool) continue;
      const imported = new RegExp(String.raw`(?:["\`]|go:generate .*)${escapeRegExp(name)}(?![\w.-])`);
      const run = new RegExp(String.raw`\b(?:run|install|build|list) .*${escapeRegExp(name)}(?![\w.-])`, "i");
      const patternFor: Suspect["signs"][number]["patternFor"] = (file) => {
        if (file.language !== "go") return isProse(file.path) ? undefined : run;
        return isIn(folder, file.path) && !inner.some((each) => isIn(each, file.path)) ? imported : undefined;
      };
      suspects.push({ path, name, place: line, signs: [{ word: name, patternFor }] });
    }
  }
  return suspects;
}

interface Directive {
  verb: string;
  name: string;
  line: number;
  isIndirect: boolean;
}

/** Each line is `verb arguments`, or stands in a block `verb ( … )`. */
function directivesOf(lines: string[]): Directive[] {
  let block: string | undefined;
  return lines.flatMap((text, index) => {
    const words = text.replace(/\/\/.*/, "").match(/[()]|[^\s()"]+/g) ?? [];
    const [verb, name] = block === undefined ? words : [block, ...words];
    if (name === "(" || name === ")") block = words.at(-1) === "(" ? verb : undefined;
    else if (verb && name) return { verb, name, line: index + 1, isIndirect: /\/\/\s*indirect\b/.test(text) };
    return [];
  });
}
