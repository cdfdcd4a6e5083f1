import type { View } from "@bundlebox/core";
import { placeOf, renderDetectorError } from "@bundlebox/lib-findings";
import type { Proposal } from "@bundlebox/lib-fix";
import { commandLine } from "@bundlebox/lib-process";
import { count, listSome, table } from "@bundlebox/lib-text";
import type { Fixed } from "./apply.ts";
import type { FixPlan } from "./plan.ts";

const MOST_DIFF_LINES = 200;

export function renderPlan({ fixes, patch, untouched, errors }: FixPlan, view: View): string {
  const steps = fixes.flatMap((fix) =>
    fix.kind === "edit" || fix.kind === "action"
      ? [
          [
            view.dim(fix.finding.id),
            fix.fixer,
            placeOf(fix.finding),
            fix.kind === "action" ? fix.action : fix.finding.title,
          ],
        ]
      : [],
  );
  const plans = fixes.flatMap((fix) => (fix.kind === "plan" ? fix.plan : []));
  return [
    patch && `${coloured(patch.diff, view)}\n`,
    steps.length > 0 ? table(steps) : "There is nothing that a fixer can close.",
    patch && view.dim(`The patch is in ${patch.file}`),
    ...refusals(fixes, view),
    plans.length > 0 &&
      `Wrote ${count(plans.length, "plan")} for work that needs judgement: ${listSome(plans, 2)}`,
    untouched > 0 && view.dim(`No fixer takes ${count(untouched, "other finding")}.`),
    ...errors.map((error) => renderDetectorError(error, view)),
  ]
    .filter(Boolean)
    .join("\n");
}

export function renderFixed({ fixes, changed, patches, closed, open }: Fixed, view: View): string {
  return [
    ...refusals(
      fixes.filter(({ kind }) => kind === "failed"),
      view,
    ),
    `Closed ${count(closed.length, "finding")}; ${open} open.`,
    changed.length > 0 && `Changed ${listSome(changed)}. Nothing is staged or committed.`,
    ...patches.map((file) =>
      view.dim(`To undo, from the repository's top folder: git apply -R ${commandLine([file])}`),
    ),
  ]
    .filter(Boolean)
    .join("\n");
}

/** One line for each reason. */
function refusals(fixes: Proposal[], view: View): string[] {
  const places = new Map<string, string[]>();
  for (const fix of fixes) {
    if (!("reason" in fix)) continue;
    const label =
      fix.kind === "failed" ? view.bad(`${fix.fixer} failed:`) : view.warn(`${fix.fixer} declined:`);
    const line = `${label} ${fix.reason}`;
    places.set(line, [...(places.get(line) ?? []), placeOf(fix.finding)]);
  }
  return [...places].map(([line, list]) => `${line} ${view.dim(`(${listSome(list, 3)})`)}`);
}

function coloured(diff: string, view: View): string {
  const lines = diff
    .trimEnd()
    .split(/\r?\n/)
    .filter((line) => !/^(?:diff --git|index) /.test(line));
  const paints: Record<string, View["dim"]> = { "+": view.good, "-": view.bad, "@": view.dim };
  const shown = lines.slice(0, MOST_DIFF_LINES).map((line) => paints[line.charAt(0)]?.(line) ?? line);
  const rest = lines.length - shown.length;
  return [...shown, ...(rest > 0 ? [view.dim(`and ${count(rest, "more line")}`)] : [])].join("\n");
}
