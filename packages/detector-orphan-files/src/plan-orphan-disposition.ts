import { posix } from "node:path";
import type { Fixer } from "@bundlebox/core";
import { type Repo, tryGit } from "@bundlebox/lib-git";

/** Searching the text of every change is slow, so it stops here. */
const COMMITS_SEARCHED = 300;

export default {
  async propose({ path, evidence }, project) {
    const { importersOf, importsOf } = await project.imports();
    const dependants = [...new Set(importsOf(path).flatMap(({ files }) => files))].filter((other) =>
      importersOf(other).every((importer) => importer === path),
    );
    const oldest = (
      await tryGit(project, ["rev-parse", "--verify", "--quiet", `HEAD~${COMMITS_SEARCHED}`])
    ).stdout
      .toString()
      .trim();
    const [changed, mentioned] = await Promise.all([
      lastCommit(project, "HEAD", "--", `:(literal)${path}`),
      lastCommit(
        project,
        `-S${posix.parse(path).name}`,
        oldest ? `${oldest}..HEAD` : "HEAD",
        "--",
        `:(exclude,literal)${path}`,
      ),
    ]);
    const facts = [
      `It has ${evidence}.`,
      changed ? `It last changed in ${changed}.` : "It has never been committed.",
      mentioned && `Another file last gained or lost its name in ${mentioned}.`,
      dependants.length > 0 && `Only it imports ${dependants.join(", ")}, which would go with it.`,
    ];
    const choices =
      "If it is left over, delete it. If it is unfinished, import it. If something loads it by name, say so in it:";
    return {
      plan: [
        `# What to do with ${path}\n`,
        ...facts.filter(Boolean).map((fact) => `- ${fact}`),
        `\n${choices} \`bb-ignore-file orphan-files: why\``,
      ].join("\n"),
    };
  },
} satisfies Fixer;

async function lastCommit(repo: Repo, ...filter: string[]): Promise<string> {
  const flags = ["-1", "--no-patch", "--no-ext-diff", "--no-textconv", "--format=%h (%as, %s)"];
  return (await tryGit(repo, ["log", ...flags, ...filter])).stdout.toString().trim();
}
