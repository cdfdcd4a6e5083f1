import fs from "node:fs";
import path from "node:path";
import { type Files, writeFiles } from "@bundlebox/testkit";
import { bbRepo } from "./bb.ts";
import { CALC } from "./calc.ts";

export const policy = (sections: object) => ({
  "bound-policy.yaml": { policy: { id: "house", version: "1" }, ...sections },
});

/** The calculator, with the default number of attempts and an agent that can differ from one to the next. */
export function loopRepo(files: Files = {}) {
  const repo = bbRepo({ "package.json": {}, ...CALC, ...files });
  repo.env.BB_LANES_MAX_ATTEMPTS = undefined;

  /** Each attempt writes the next of these sets of files. After the last, the agent does nothing. */
  const attempts = async (turns: Files[], ...argv: string[]) => {
    writeFiles(repo.home, { turns: null, prompts: null });
    for (const [at, edits] of turns.entries()) writeFiles(path.join(repo.home, `turns/${at}`), edits);
    repo.agent(
      {},
      `mkdir -p ~/prompts; n=$(ls ~/prompts | wc -l | tr -d ' '); cp "$1" ~/prompts/$n
       if [ -d ~/turns/$n ]; then cp -R ~/turns/$n/. .; fi`,
    );
    const report = await repo.json("work", "Make add return the sum", "--apply", ...argv);
    const lane = report.lanes?.[0];
    const decided = lane?.decisions.map(({ decision, isCarriedOut }) =>
      isCarriedOut ? decision : `(${decision})`,
    );
    return { ...report, lane, decided };
  };
  const prompt = (number: number) => fs.readFileSync(path.join(repo.home, `prompts/${number - 1}`), "utf8");
  const changedAt = (ref: string) => repo.git("diff", "--name-only", "main", ref).split("\n").filter(Boolean);
  return Object.assign(repo, { attempts, prompt, changedAt });
}
