import { type Board, isRed, type ScenarioResult } from "@bundlebox/lib-scenarios";
import { XMLBuilder } from "fast-xml-parser";
import { evidenceOf } from "./describe.ts";

/** XML 1.0 cannot hold these, even escaped. */
const FORBIDDEN = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** A suite for each surface, and a case for each scenario. */
export function junitOf({ persona, surfaces, scenarios }: Board): string {
  const testsuite = surfaces.map(({ id }) => {
    const own = scenarios.filter(({ surface }) => surface === id);
    return { "@_name": id, ...totalsOf(own), testcase: own.map((scenario) => caseOf(persona, scenario)) };
  });
  const xml: string = new XMLBuilder({
    ignoreAttributes: false,
    format: true,
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
  }).build({
    "?xml": { "@_version": "1.0", "@_encoding": "UTF-8" },
    testsuites: { "@_name": persona, ...totalsOf(scenarios), testsuite },
  });
  return xml.replaceAll(FORBIDDEN, "");
}

function totalsOf(scenarios: ScenarioResult[]): object {
  const of = (...states: string[]): number => scenarios.filter(({ state }) => states.includes(state)).length;
  return {
    "@_tests": scenarios.length,
    "@_failures": of("failed"),
    "@_errors": of("error"),
    "@_skipped": of("blocked", "empty"),
    "@_time": secondsOf(scenarios),
  };
}

function secondsOf(scenarios: ScenarioResult[]): number {
  return scenarios.flatMap(({ steps }) => steps).reduce((sum, { ms = 0 }) => sum + ms, 0) / 1000;
}

function caseOf(persona: string, scenario: ScenarioResult): object {
  const { id, surface, file, state, steps } = scenario;
  const red = steps.filter(isRed);
  const message =
    (red[0] ?? steps.find((step) => step.state === "blocked"))?.reasons[0] ?? "it had nothing to compare";
  const detail = {
    "@_message": message,
    "#text": red.map((step) => evidenceOf(scenario, step)).join("\n\n"),
  };
  return {
    "@_name": id,
    "@_classname": `${persona}.${surface}`,
    "@_file": file,
    "@_time": secondsOf([scenario]),
    ...(state !== "passed" && {
      [state === "failed" ? "failure" : state === "error" ? "error" : "skipped"]: detail,
    }),
  };
}
