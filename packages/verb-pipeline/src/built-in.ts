import type { Gear, Stage } from "./gears.ts";

export const CHECKOUT = ["**", "git:HEAD"];
const FINDINGS = [...CHECKOUT, "ledger:finding.seen", "ledger:finding.resolved"];
const LEARNT = ["ledger:finding.dismissed", "ledger:expert.confidence", "ledger:expert.memory"];

const fresh = (verb: string, more: Partial<Stage> = {}): Stage => ({ verb, skip_if_fresh: true, ...more });
const optional = (verb: string): Stage => ({ verb, optional: true });

const INTAKE = [
  fresh("scan", { inputs: FINDINGS }),
  fresh("compile", { inputs: [...FINDINGS, ...LEARNT] }),
  fresh("route", { args: ["--units", "{compile.id}"], when: "compile.units > 0" }),
];

/** A stage whose command the distribution lacks is skipped. */
export const BUILT_IN: (Pick<Gear, "name" | "summary"> & Partial<Pick<Gear, "stages" | "chain">>)[] = [
  { name: "intake", summary: "Findings, their briefs and a plan of lanes", stages: INTAKE },
  {
    name: "orient",
    summary: "The index, the tables, oversight and the worklist",
    stages: [
      fresh("arc build", { produces: [".bundlebox/var/cache"] }),
      fresh("snapgen build", { produces: [".bundlebox/out/snapgen/INDEX.md"] }),
      fresh("oversight guidelines", { produces: [".bundlebox/out/oversight/GUIDELINES.md"] }),
      fresh("pinpoint gaps", { inputs: [...FINDINGS, "ledger:finding.dismissed"] }),
    ],
  },
  {
    name: "measure",
    summary: "Agents' usage into the ledger, and the evals",
    stages: [optional("tokens ledger"), optional("frames eval")],
  },
  {
    name: "buckmaster",
    summary: "Learn from the record, and draft scripts",
    stages: [optional("buckmaster learn"), optional("lathe build")],
  },
  { name: "watch", summary: "The console, as an offline page", stages: [{ verb: "console build" }] },
  {
    name: "ops",
    summary: "Services, their logs and known failures",
    stages: [{ verb: "runbook status" }, { verb: "runbook logs" }, { verb: "failsafe" }],
  },
  {
    name: "situation",
    summary: "The branch, the lanes, recorded results and the first gap",
    stages: ["git status", "lanes list", "recom list", "mainboard gaps"].map(optional),
  },
  {
    name: "genesis",
    summary: "What no scenario covers, with a brief for each surface",
    stages: [{ verb: "genesis plan" }, { verb: "genesis pack" }],
  },
  {
    name: "scenarios",
    summary: "Check the scenarios, then run them",
    stages: [{ verb: "cookbook check" }, { verb: "cookbook run" }],
  },
  {
    name: "audit",
    summary: "What has drifted since each review, and what to review next",
    stages: [optional("auditor drift"), { verb: "auditor plan" }],
  },
  {
    name: "pr",
    summary: "Intake, then run the lanes and open pull requests",
    stages: [
      ...INTAKE,
      fresh("run", { args: ["--plan", "{route.runId}", "--pr"], when: "compile.units > 0" }),
    ],
  },
  {
    name: "bootstrap",
    summary: "A config, then the factory",
    stages: [{ verb: "init" }],
    chain: ["factory"],
  },
  {
    name: "factory",
    summary: "Everything that stays fresh for no tokens",
    chain: ["measure", "buckmaster", "orient", "intake", "watch"],
  },
  { name: "full", summary: "The factory, then its reports", chain: ["factory", "situation", "audit"] },
];
