import { type Command, flagOf, type Host, type InputOf, UserError } from "@bundlebox/core";
import { evaluationEvents, type Inputs, isLineageOff, parseData } from "@bundlebox/lib-bound";
import { readInput } from "@bundlebox/lib-input";
import { decodeText } from "@bundlebox/lib-text";
import {
  evaluate,
  type Evaluation,
  type Provenance,
  readStep,
  score,
  type Scoring,
  type Step,
} from "@bundlebox/lib-verdict";
import { attemptsOf } from "./runs/attempts.ts";
import { findOwnRun } from "./runs/find.ts";
import { record } from "./runs/record.ts";
import { nextStep, STEERING } from "./steps.ts";

const MAX_BYTES = 8 * 1024 * 1024;

const share = (summary: string) => ({ type: "number", min: 0, max: 1, summary }) as const;
const amount = (summary: string) => ({ type: "number", min: 0, summary }) as const;

const SCORING = {
  acceptance: share("A: how much of the step is done"),
  influence: { type: "number", min: -1, max: 1, summary: "I: how it helps or hinders later steps" },
  risk: share("R: how much it endangers"),
  cost: share("C: how much of its budget it used"),
  threshold: amount("T: the score that is enough"),
  retryMargin: amount("How far below T is still a retry; 0.1 by default"),
  rollbackRiskThreshold: share("The risk that is rolled back whatever the score; 0.8 by default"),
  acceptanceWeight: amount("A's weight; 1 by default, like the others"),
  influenceWeight: amount("I's weight"),
  riskWeight: amount("R's weight"),
  costWeight: amount("C's weight"),
  weight: amount("The same as --acceptance-weight"),
} as const;

const input = {
  input: {
    type: "string",
    summary: "A JSON or YAML file, or -: scores and criteria, or a contract, evidence, criteria and policy",
  },
  ...SCORING,
  action: { type: "string", summary: "What is being judged" },
  goal: { type: "string", summary: "What it is for" },
  context: { type: "string", summary: "Accepted, and neither scored nor recorded" },
  run: {
    type: "string",
    summary: "Record the decision in this run, where all that you supply counts as claimed",
  },
  step: { type: "string", summary: "The step's id, such as PHASE-001" },
  attempt: { type: "integer", min: 1, summary: "The attempt's number; by default, the step's next" },
  description: { type: "string", summary: "The step, in words" },
} as const;

type Input = InputOf<typeof input>;
type Result = (Scoring | Evaluation) & {
  lineage?: { run_id: string; step_id: string; evaluation_id: string; attempt: number };
};

const command: Command<typeof input, Result> = {
  effect: "read",
  input,

  async run(given, host) {
    const data = given.input === undefined ? fromFlags(given) : await fromFile(host, given.input, given);
    const isStep = !Object.hasOwn(data, "scores");
    const run = given.run === undefined || isLineageOff(host.env) ? undefined : findOwnRun(host, given.run);
    const read = isStep ? readStep(data) : undefined;
    const step = read && given.run !== undefined ? asClaimed(read) : read;
    const result = step ? evaluate(step) : score(data);
    host.notify({ type: "info", text: `${result.decision}: ${STEERING[result.decision]}` });
    if (!run) return result;

    const { scores, threshold, retry_margin, rollback_risk_threshold, weights } = result;
    const inputs: Inputs = step ?? {
      scores,
      criteria: { threshold, retry_margin, rollback_risk_threshold, weights },
    };
    const contractId = given.step ?? step?.contract.id ?? nextStep(run).contractId;
    const earlier = attemptsOf(run).filter(({ started }) => started.contract_id === contractId);
    const attempt = given.attempt ?? Math.max(0, ...earlier.map(({ started }) => started.attempt)) + 1;
    const description = given.description ?? given.action ?? step?.contract.description ?? given.goal ?? "";
    const { run_id } = run.summary;
    const { ids, events } = evaluationEvents({
      runId: run_id,
      contractId,
      attempt,
      description,
      inputs,
      result,
    });
    record(host, run_id, events);
    return { ...result, lineage: { run_id, ...ids, attempt } };
  },

  render: (result) => JSON.stringify(result, null, 2),
};

function fromFlags(given: Input): object {
  const { acceptance, influence, risk, cost, threshold, weight } = given;
  const lacking = Object.entries({ acceptance, influence, risk, cost, threshold }).flatMap(([key, value]) =>
    value === undefined ? flagOf(key) : [],
  );
  if (lacking.length > 0)
    throw new UserError(
      `"bound evaluate" needs ${lacking.join(", ")}.`,
      "Give all four scores and the threshold, or --input FILE.",
    );
  return {
    scores: { acceptance, influence, risk, cost },
    criteria: {
      threshold,
      retry_margin: given.retryMargin,
      rollback_risk_threshold: given.rollbackRiskThreshold,
      weight,
      weights: {
        acceptance: given.acceptanceWeight,
        influence: given.influenceWeight,
        risk: given.riskWeight,
        cost: given.costWeight,
      },
    },
  };
}

async function fromFile(host: Host, file: string, given: Input): Promise<object> {
  const also = Object.keys(SCORING).find((key) => given[key as keyof Input] !== undefined);
  if (also) throw new UserError(`${flagOf(also)} does not go with --input.`, "Put the value in the file.");
  const name = file === "-" ? "Standard input" : file;
  const data = parseData(decodeText(await readInput(host, file, MAX_BYTES)), name);
  if (data && typeof data === "object" && !Array.isArray(data)) return data;
  throw new UserError(
    `${name} holds no object.`,
    'Give "scores" and "criteria", or "contract", "evidence" and "criteria".',
  );
}

/** bundlebox collected none of it, whatever the file says. */
function asClaimed(step: Step): Step {
  const demote = <Item extends { provenance: Provenance }>(item: Item): Item =>
    item.provenance === "missing" || item.provenance === "defaulted"
      ? item
      : { ...item, provenance: "claimed" };
  const evidence = Object.entries(step.evidence).map(([key, value]: [string, unknown]) => {
    if (key === "acceptance" || key === "risks") return [key, step.evidence[key].map(demote)];
    const isMetric = value !== null && typeof value === "object" && "provenance" in value;
    return [key, isMetric ? demote(value as { provenance: Provenance }) : value];
  });
  return { ...step, evidence: Object.fromEntries(evidence) as Step["evidence"] };
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bound evaluate": typeof command;
  }
}
