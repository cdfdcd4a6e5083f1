import { count, listSome } from "@bundlebox/lib-text";
import { type BoardView, type Observation, percent, severityOfShare, vacant } from "./view.ts";

export const cyberrender: BoardView = {
  question: "How much of the document do scenarios cover?",
  async read(ask, persona) {
    const worlds = (await ask("genesis list")).worlds.filter(
      (world) => (persona ?? world.persona) === world.persona,
    );
    if (worlds.length === 0) return vacant("no document has been read", "genesis PRD.md");
    const plans = await Promise.all(worlds.map(({ id }) => ask("genesis plan", { world: id })));
    const stale = worlds.filter(({ state }) => state === "stale");
    const wanting = plans.find((plan) => observationsOf(plan).length > 0);
    const shares = plans.map(
      ({ world, coverage }) => `${world} ${coverage === null ? "has no capabilities" : percent(coverage)}`,
    );
    return {
      summary: [listSome(shares), ...stale.map(({ source }) => `${source} has changed since`)].join("; "),
      observations: plans.flatMap(observationsOf),
      isPartial: stale.length > 0 || plans.some(({ coverage }) => coverage === null),
      command: stale.length > 0 ? "genesis list" : wanting && `genesis plan --world ${wanting.world}`,
    };
  },
};

interface Plan {
  world: string;
  source: string;
  coverage: number | null;
  gaps: { kind: string; id: string }[];
  phantom: { route: string }[];
}

function observationsOf({ world, source, coverage, gaps, phantom }: Plan): Observation[] {
  const observations: Observation[] = [];
  const path = `.bundlebox/genesis/${world}/world.json`;
  const severity = coverage !== null && severityOfShare(coverage);
  if (severity)
    observations.push({
      category: "COVERAGE",
      severity,
      subject: "coverage",
      title: `Scenarios cover ${percent(coverage)} of the capabilities in ${source}`,
      evidence: `Not covered: ${listSome(gaps.flatMap(({ kind, id }) => (kind === "rule" ? [] : id)))}`,
      path,
    });
  if (phantom.length > 0)
    observations.push({
      category: "GAP",
      severity: "low",
      subject: "phantom",
      title: `Scenarios call ${count(phantom.length, "route")} that ${source} does not have`,
      evidence: listSome(phantom.map(({ route }) => route)),
      path,
    });
  return observations;
}
