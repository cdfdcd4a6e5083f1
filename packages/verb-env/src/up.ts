import { type PlannedCommand, UserError } from "@bundlebox/core";
import { type Artefact, listArtefacts, renderArtefacts } from "./artefacts.ts";

const GEAR = "bootstrap";

interface Built {
  artefacts: Artefact[];
  failures: { stage: string; why: string }[];
}

const command: PlannedCommand<Record<never, never>, { artefacts: Artefact[]; stages: string[] }, Built> = {
  effect: "write",

  async plan(_input, host) {
    const { effect, stages, consents } = await host.call("pipeline show", { gear: GEAR });
    const wanting = consents.find(({ granted }) => !granted);
    if (wanting)
      throw new UserError(
        `This project's ${wanting.name} adds the stage "${wanting.detail}", which has no consent.`,
        `Read it, then run "${host.bin} trust --apply".`,
      );
    if (effect === "spend")
      throw new UserError(
        `This project's gear ${GEAR} can start a model, which "env up" never does.`,
        `See it with "${host.bin} pipeline show ${GEAR}".`,
      );
    return {
      artefacts: listArtefacts(host),
      stages: stages.flatMap((stage) => (stage.effect ? stage.line : [])),
    };
  },
  renderPlan: ({ stages }) => `Runs, for no tokens: ${stages.join(", ")}.`,
  nextAfterPlan: () => "env up --apply",

  async apply(_plan, host) {
    const { stages } = await host.call("pipeline run", { gear: GEAR, force: true }, { apply: true });
    const failures = stages.flatMap(({ status, line, why = "" }) =>
      status === "failed" ? { stage: line, why } : [],
    );
    return { artefacts: listArtefacts(host), failures };
  },
  render: (built, view) =>
    [
      renderArtefacts(built, view),
      ...built.failures.map(({ stage, why }) => `${view.warn(`${stage} failed:`)} ${why}`),
    ].join("\n\n"),
  exitCode: ({ artefacts }) => (artefacts.every(({ isPresent }) => isPresent) ? 0 : 1),
  next: () => "cron install",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "env up": typeof command;
  }
}
