import { type PlannedCommand, suggest, UserError } from "@bundlebox/core";
import { headCommit, uncommittedPaths } from "@bundlebox/lib-git";
import { type RunPlan, type RunReport, SEND_INPUT, SENDING } from "@bundlebox/lib-lane";
import { ownCheck } from "@bundlebox/lib-process";
import { checkCorpus, COOKBOOK_FOLDER, describeProblem, treeAt } from "@bundlebox/lib-scenarios";
import { BATCH_INPUT, packsOf } from "./brief.ts";
import { survey } from "./survey.ts";
import { chosenWorld, WORLD_INPUT, worldFile } from "./world.ts";

const input = {
  surface: {
    type: "string",
    positional: true,
    summary: "The surface; by default, the one with the worst gap",
  },
  world: WORLD_INPUT,
  batch: BATCH_INPUT,
  ...SEND_INPUT,
} as const;

/** An ordinary lane. Its task is the brief, and its check is `genesis check` on the brief's gaps. */
const command: PlannedCommand<typeof input, RunPlan, RunReport> = {
  ...SENDING,
  input,

  async plan({ surface, world: named, batch, agent, model }, host) {
    const { id, persona } = await chosenWorld(host, named);
    const base = await headCommit(host);
    const corpusFolder = `${COOKBOOK_FOLDER}/${persona}/`;
    const isLoose = (await uncommittedPaths(host)).some((file) =>
      [worldFile(id), corpusFolder].some((own) => file.startsWith(own) || own.startsWith(file)),
    );
    if (isLoose || !(await treeAt(host, base)).has(worldFile(id)))
      throw new UserError(
        "A lane starts from the last commit, which lacks the world or its scenarios as they now are.",
        `Commit ${worldFile(id)} and ${corpusFolder}.`,
      );

    const surveyed = await survey(host, id, base);
    const [problem] = checkCorpus(surveyed.corpus);
    if (problem)
      throw new UserError(
        describeProblem(problem),
        `Mend what "${host.bin} cookbook check" lists, and commit.`,
      );
    const surfaces = surveyed.world.surfaces.map((each) => each.id);
    if (surface !== undefined && !surfaces.includes(surface))
      throw new UserError(`There is no surface "${surface}".`, suggest(surface, surfaces));
    const pack = packsOf(surveyed, batch).find((each) => (surface ?? each.surface) === each.surface);
    if (!pack)
      throw new UserError(`${surface ?? "The world"} has no gaps.`, `See "${host.bin} genesis plan".`);

    const check = ownCheck(host, [
      "genesis",
      "check",
      "--world",
      id,
      "--from",
      base.slice(0, 12),
      ...pack.gaps.flatMap((gap) => ["--gap", gap.id]),
    ]);
    return host.call("work", { task: pack.brief, check: [check], kind: "write", agent, model });
  },
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "genesis send": typeof command;
  }
}
