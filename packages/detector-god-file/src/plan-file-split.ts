import type { Fixer, SourceFile } from "@bundlebox/core";
import { outermost, type Piece } from "@bundlebox/lib-detect";
import { count, listSome } from "@bundlebox/lib-text";

/** A smaller group is not worth a file. */
const LEAST_LINES = 40;

export default {
  async propose({ path }, project) {
    const file = await project.read(path);
    if (!file) return undefined;
    const groups = groupsOf(file)
      .filter((group) => lengthOf(group) >= LEAST_LINES)
      .toSorted((a, b) => lengthOf(b) - lengthOf(a));
    const rows = groups.map((group) => {
      const names = group.map(
        ({ declaration: { name, startLine, endLine } }) => `${name} (${startLine}-${endLine})`,
      );
      return `- ${count(lengthOf(group), "line")}: ${listSome(names, 12)}`;
    });
    const importers = (await project.imports()).importersOf(path);
    return {
      plan: [
        `# Splitting ${path}\n`,
        "Each group is a declaration with those that only it uses, largest first. One that is still too large needs splitting within.\n",
        ...(rows.length > 0
          ? rows
          : ["No group is large enough for a file: divide the declarations by topic."]),
        `\n${importers.length > 0 ? `These import the file, and must keep working: ${listSome(importers, 20)}` : "Nothing imports the file."}`,
      ].join("\n"),
    };
  },
} satisfies Fixer;

function lengthOf(group: Piece[]): number {
  return group.reduce((sum, { declaration }) => sum + declaration.endLine - declaration.startLine + 1, 0);
}

function groupsOf(file: SourceFile): Piece[][] {
  const pieces = outermost(file);
  const words = pieces.map(
    ({ declaration }) =>
      new Set(
        file.lines
          .slice(declaration.startLine - 1, declaration.endLine)
          .join(" ")
          .match(/[\w$]+/g),
      ),
  );
  const soleUsers = pieces.map(({ declaration }, at) => {
    const users = words.flatMap((used, user) => (user !== at && used.has(declaration.name) ? user : []));
    return users.length === 1 ? users[0] : undefined;
  });
  const groups = new Map<number, Piece[]>();
  for (const [at, piece] of pieces.entries()) {
    const chain = [at];
    for (let user = soleUsers[at]; user !== undefined && !chain.includes(user); user = soleUsers[user])
      chain.push(user);
    const last = chain.at(-1) ?? at;
    const closesOn = soleUsers[last];
    const head = closesOn === undefined ? last : Math.min(...chain.slice(chain.indexOf(closesOn)));
    groups.set(head, [...(groups.get(head) ?? []), piece]);
  }
  return [...groups.values()];
}
