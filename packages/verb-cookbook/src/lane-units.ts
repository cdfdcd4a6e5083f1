import { createHash } from "node:crypto";
import type { Finding, Host, Tap, Unit } from "@bundlebox/core";
import { openTriage } from "@bundlebox/lib-findings";
import { readTextAt } from "@bundlebox/lib-git";
import type { Index } from "@bundlebox/lib-index";
import { SETUP_ID } from "@bundlebox/lib-scenarios";
import { clip } from "@bundlebox/lib-text";
import { proveStep, redStepsOf, SERVICES_FILE } from "./lane-checks.ts";

/** Answers the `compile` hook: a unit for each red scenario, with the code that it reaches and the check that reruns it. */
export default (async (units, { base }, host) => {
  const red = redStepsOf(units);
  if (red.length === 0) return units;
  const canProve =
    host.list("commands").some(({ name }) => name === "runbook up") &&
    (await readTextAt(host, base, SERVICES_FILE)) !== undefined;
  if (!canProve)
    host.notify({
      type: "warning",
      text: `A lane can rerun a scenario only if ${SERVICES_FILE} is committed. Without it, give a --check.`,
    });

  const index = await (await import("@bundlebox/lib-index")).openIndex(host, base);
  const made: Unit[] = [];
  for (const file of new Set(red.map(({ path }) => path))) {
    const findings = red.filter(({ path }) => path === file);
    const { persona, scenario } = findings[0]?.data ?? {};
    // Any scenario runs the set-up, which is not one itself.
    const check = proveStep(
      host,
      base,
      String(persona),
      scenario === SETUP_ID ? undefined : String(scenario),
    );
    made.push({ ...(await unitOf(host, index, findings)), checks: canProve ? [check] : [] });
  }
  const others = units.filter((unit) => redStepsOf([unit]).length === 0);
  return [...others, ...made].toSorted((a, b) => a.priority - b.priority);
}) satisfies Tap<"compile">;

async function unitOf(host: Host, index: Index, findings: Finding[]): Promise<Omit<Unit, "checks">> {
  const { packFindings, packTask, project } = await import("@bundlebox/lib-brief");
  const first = findings[0] as Finding;
  const located = await packTask(index, {
    text: findings.map(({ evidence }) => evidence).join("\n"),
    files: [],
    budget: host.config.budget.brief_tokens,
    isOnlyCopy: true,
  });
  const related = located.regions.filter(({ path }) => !path.startsWith(".bundlebox/"));
  const fixHint =
    "Make the application keep the rule. The scenario is rerun as it stands now, so editing it changes nothing.";
  const { brief, tokens, regions } = await packFindings(
    index,
    findings.map((finding) => ({ ...finding, related, fixHint })),
  );
  const { projected, fit } = project(host.config, "fix", tokens, located.loads);
  return {
    id: `u-${createHash("sha1").update(brief).digest("hex").slice(0, 8)}`,
    kind: "fix",
    title: clip(`Fix: ${first.title}`, 72),
    priority: openTriage(host)(first).priority,
    findings,
    scope: [...new Set(related.map(({ path }) => path))],
    regions,
    brief,
    projected,
    fit,
  };
}
