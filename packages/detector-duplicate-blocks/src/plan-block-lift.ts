import { posix } from "node:path";
import type { Fixer, ProjectView, Region } from "@bundlebox/core";
import { codeLinesOf } from "@bundlebox/lib-detect";
import { fence } from "@bundlebox/lib-text";

export default {
  async propose({ path, line, endLine = line, related: [original] = [], evidence }, project) {
    if (!original) return undefined;
    const [first, second] = [
      await blockAt(project, original),
      await blockAt(project, { path, startLine: line, endLine }),
    ];
    const differing = [
      ...first.lines.filter((each) => !second.lines.includes(each)).map((each) => `- ${each}`),
      ...second.lines.filter((each) => !first.lines.includes(each)).map((each) => `+ ${each}`),
    ];
    return {
      plan: [
        `# Sharing a block of ${path}`,
        fence(evidence),
        `The longest is in ${first.owner} and ${second.owner}. ${await homeFor(project, original.path, path)}`,
        differing.length > 0
          ? `These lines differ, and what differs in them becomes a parameter:\n\n${fence(differing.join("\n"), "diff")}`
          : "The two are the same, comments aside.",
      ].join("\n\n"),
    };
  },
} satisfies Fixer;

async function blockAt(
  project: ProjectView,
  { path, startLine, endLine }: Region,
): Promise<{ owner: string; lines: string[] }> {
  const file = await project.read(path);
  const middle = (startLine + endLine) / 2;
  const owner = file
    ?.outline()
    .declarations.findLast((each) => each.startLine <= middle && each.endLine >= middle);
  return {
    owner: owner?.name ?? `the top of ${path}`,
    lines: file
      ? codeLinesOf(file)
          .slice(startLine - 1, endLine)
          .filter(Boolean)
          .map((line) => line.replaceAll(/\s+/g, " "))
      : [],
  };
}

async function homeFor(project: ProjectView, first: string, second: string): Promise<string> {
  if (first === second) return "Make it a function of this file.";
  const { importersOf } = await project.imports();
  if (importersOf(first).includes(second)) return `Keep it in ${first}, which ${second} imports already.`;
  if (importersOf(second).includes(first)) return `Keep it in ${second}, which ${first} imports already.`;
  let folder = posix.dirname(first);
  while (folder !== "." && !second.startsWith(`${folder}/`)) folder = posix.dirname(folder);
  return `Neither file imports the other, so put it in a new module under ${folder}/.`;
}
