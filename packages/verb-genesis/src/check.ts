import { posix } from "node:path";
import { type Command, type Host, suggest, UserError } from "@bundlebox/core";
import { gitList, resolveCommit } from "@bundlebox/lib-git";
import {
  checkCorpus,
  cookbookOnDisk,
  type Corpus,
  describeProblem,
  readCorpus,
} from "@bundlebox/lib-scenarios";
import { maskData } from "@bundlebox/lib-secrets";
import { count } from "@bundlebox/lib-text";
import { coverageOf } from "./coverage.ts";
import { nameOf } from "./describe.ts";
import { type Survey, survey } from "./survey.ts";
import { WORLD_INPUT } from "./world.ts";

const input = {
  world: WORLD_INPUT,
  gap: {
    type: "list",
    default: [],
    summary: "A route, a command or a rule's id that must be covered; may be repeated",
  },
  from: {
    type: "string",
    summary: "Take the world from this commit, and allow only additions to its corpus",
  },
} as const;

const WHY = {
  missing: "no valid scenario covers it",
  excluded: "no valid scenario covers it",
  shallow: "only its status or its refusals are checked",
};

const command: Command<typeof input, { problems: string[]; gaps: number }> = {
  effect: "read",
  input,

  async run({ world: id, gap: gaps, from }, host) {
    const before = await survey(host, id, from);
    const { world } = before;
    const corpus = await readCorpus(cookbookOnDisk(host.root), world.persona);
    const { capabilities, rules, phantom } = coverageOf(world, corpus);
    const items = [...capabilities, ...rules];
    const open = gaps.flatMap((gap) => {
      const item = items.find((each) => each.id === gap);
      if (!item)
        throw new UserError(
          `The world has no route, command or rule "${gap}".`,
          suggest(
            gap,
            items.map((each) => each.id),
          ),
        );
      return item.state === "covered" ? [] : `${nameOf(item)}: ${WHY[item.state]}`;
    });
    const known = new Set(
      from === undefined ? [] : before.coverage.phantom.map(({ file, route }) => `${file} ${route}`),
    );
    const invented = phantom
      .filter(({ file, route }) => !known.has(`${file} ${route}`))
      .map(({ file, line, route }) => `${file}:${line}: ${world.source.name} has no route ${route}`);
    const trespasses = from === undefined ? [] : await trespassesSince(host, from, before, corpus);
    return {
      problems: maskData([...checkCorpus(corpus).map(describeProblem), ...invented, ...trespasses, ...open]),
      gaps: gaps.length,
    };
  },

  render: ({ problems, gaps }, view) =>
    problems.length > 0
      ? [...problems, view.bad(`${count(problems.length, "problem")}.`)].join("\n")
      : view.good(`The scenarios are valid${gaps > 0 ? `, and cover ${count(gaps, "gap")}` : ""}.`),
  exitCode: ({ problems }) => (problems.length > 0 ? 1 : 0),
  next: ({ problems }) => (problems.length > 0 ? undefined : "cookbook run"),
};

/** Whoever writes scenarios must leave the application, the other scenarios and where they are sent alone. */
async function trespassesSince(host: Host, from: string, before: Survey, corpus: Corpus): Promise<string[]> {
  const home = `${posix.dirname(corpus.persona.file)}/`;
  const commit = (await resolveCommit(host, from)) ?? "";
  const changed = await gitList(host, [
    "diff",
    "-z",
    "--name-only",
    "--no-ext-diff",
    "--no-renames",
    commit,
    "--",
  ]);
  const digests = new Map(corpus.scenarios.map(({ file, digest }) => [file, digest]));
  const moved = (["base", "excluded"] as const).filter(
    (key) => JSON.stringify(corpus.persona[key]) !== JSON.stringify(before.corpus.persona[key]),
  );
  return [
    ...changed
      .filter((file) => !file.startsWith(home))
      .map((file) => `${file} was changed, and is not in ${home}`),
    ...before.corpus.scenarios
      .filter(({ file, digest }) => digests.get(file) !== digest)
      .map(({ file }) => `${file} was changed or removed`),
    ...moved.map((key) => `${corpus.persona.file}: "${key}" was changed`),
  ];
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "genesis check": typeof command;
  }
}
