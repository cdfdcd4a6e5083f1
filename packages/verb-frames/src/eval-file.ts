import { type Host, type Severity, suggest, UserError } from "@bundlebox/core";
import { SEVERITIES } from "@bundlebox/lib-findings";
import * as form from "@bundlebox/lib-form";
import { FUNCTION_NAMES } from "./aggregate.ts";
import { COMPARISONS, type Filter, SYMBOLS } from "./filter.ts";

export const FOLDER = ".bundlebox/frames/evals";

export interface Eval {
  id?: string;
  source: string;
  where: Filter[];
  /** A ratio's `num` and `den` are each a column to sum, or filters whose rows are counted. */
  metric: { fn: string; col?: string; num?: string | Filter[]; den?: string | Filter[] };
  /** What must hold. */
  threshold: { op: string; value: number };
  severity: Severity;
  why?: string;
  empty: "skip" | "zero";
  evidence_cols: string[];
}

const isScalar = (value: unknown): boolean => typeof value === "string" || typeof value === "number";
const isFilter = (parts: unknown): parts is Filter =>
  Array.isArray(parts) &&
  parts.length <= 3 &&
  typeof parts[0] === "string" &&
  typeof parts[1] === "string" &&
  parts.slice(2).flat().every(isScalar);

const filters = form.array(form.unknown().check(form.refine(isFilter, "must be [column, operator, value]")));
const term = form.optional(form.union([form.filled, filters], "must be a column, or a list of filters"));

const schema = form.fields({
  version: form.optional(
    form.int().check(form.refine((version) => version === 1, "must be 1 in this release")),
  ),
  id: form.optional(form.identifier),
  source: form.filled,
  where: form.withDefault(filters, []),
  metric: form
    .fields({
      fn: form.oneOf([...FUNCTION_NAMES, "ratio"]),
      col: form.optional(form.filled),
      num: term,
      den: term,
    })
    .check(
      form.refine(
        ({ fn, col, num, den }) => (fn === "ratio" ? num && !col : !num && !den),
        'takes "num" and "den" for a ratio, and "col" for any other function',
      ),
    ),
  threshold: form.fields({
    op: form.oneOf([...Object.keys(COMPARISONS), ...Object.keys(SYMBOLS)]),
    value: form.number(),
  }),
  severity: form.withDefault(form.oneOf(SEVERITIES), "medium"),
  why: form.optional(form.filled),
  empty: form.withDefault(form.oneOf(["skip", "zero"]), "skip"),
  evidence_cols: form.withDefault(form.array(form.filled), []),
});

export const NAMES_INPUT = {
  type: "list",
  positional: true,
  default: [],
  summary: "Only the evals with these file names",
} as const;

export function fileOf(name: string): string {
  return `${FOLDER}/${name}.json`;
}

/** The evals that were named, or all. */
export function chosenEvals(host: Host, named: string[]): string[] {
  const all = form.listOwnFiles(host, FOLDER);
  const wanted = named.map((name) => name.replaceAll(/^.*[/\\]|\.json$/g, ""));
  const missing = wanted.find((name) => !all.includes(name));
  if (missing !== undefined)
    throw new UserError(
      `There is no eval "${missing}" in ${FOLDER}.`,
      all.length > 0 ? suggest(missing, all) : "Write one there.",
    );
  return named.length > 0 ? all.filter((name) => wanted.includes(name)) : all;
}

export function readEval(host: Host, name: string): Promise<Eval> {
  return form.readForm(host, form.ownFile(host, fileOf(name)), schema as form.Schema<Eval>);
}
