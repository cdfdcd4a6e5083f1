import { messageOf, suggest } from "@bundlebox/core";
import type { KeyPath } from "@bundlebox/lib-form";
import { faultOfBase } from "./base.ts";
import type { Corpus, InFile } from "./corpus.ts";
import { type Problem, problemAt } from "./problems.ts";
import type { Expect, ScenarioStep } from "./schema.ts";
import { assertedKeys, expectationsOf, METHODS, requestOf } from "./steps.ts";
import { BUILT_IN_NAMES, builtInOf, TOKEN, tokensIn } from "./tokens.ts";

const ACTIONS = ["do", "run", "static"] as const;

/** Keys that only some kinds of step can answer. */
const ONLY_FOR: Record<string, string[]> = {
  status: ["do"],
  status_in: ["do"],
  body: ["do"],
  headers: ["do"],
  max_ms: ["do", "run"],
  rc: ["run"],
  stdout_contains: ["run"],
  stderr_contains: ["run"],
};

type Fault = [path: KeyPath, message: string];

/** Everything that is wrong with a corpus and can be told without a server. */
export function checkCorpus(corpus: Corpus): Problem[] {
  const { persona, surfaces, scenarios } = corpus;
  // Without the persona, every actor and variable would be reported as unknown.
  if (corpus.problems.some(({ file }) => file === persona.file)) return corpus.problems;
  const problems = [...corpus.problems];
  const report = (place: InFile, faults: Fault[]): void =>
    faults.forEach(([path, message]) => problems.push(problemAt(place, path, message)));

  const shared = [...Object.keys(persona.vars), ...savedBy(persona.setup)];
  report(persona, [
    ...personaFaults(corpus),
    ...stepsFaults(corpus, "setup", persona.setup, Object.keys(persona.vars)),
  ]);
  const surfaceIds = surfaces?.map(({ id }) => id);
  const firstFiles = new Map<string, string>();
  for (const scenario of scenarios) {
    const { id, file, surface, steps } = scenario;
    const faults = stepsFaults(corpus, "steps", steps, shared);
    if (firstFiles.has(id)) faults.push([["id"], `the id "${id}" is also that of ${firstFiles.get(id)}`]);
    else firstFiles.set(id, file);
    if (surfaceIds && !surfaceIds.includes(surface))
      faults.push([
        ["surface"],
        `surfaces.json has no surface "${surface}". ${suggest(surface, surfaceIds)}`,
      ]);
    if (steps.every((step) => assertedKeys(expectationsOf(step)).length === 0))
      faults.push([["steps"], 'it asserts nothing, so it could never fail. Give a step an "expect".']);
    report(scenario, faults);
  }
  return problems.toSorted((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
}

function savedBy(steps: ScenarioStep[]): string[] {
  return steps.flatMap(({ save = {} }) => Object.keys(save));
}

function personaFaults({ persona, scenarios, problems }: Corpus): Fault[] {
  const { vars, headers, actors, setup, timezone, tz_offset_minutes, base } = persona;
  const names = Object.keys(vars);
  const faults = Object.entries(vars).flatMap(([name, value], at) =>
    tokenFaults(["vars", name], value, names.slice(0, at)),
  );
  // A header waits for its value, so any step may save it, even one in a file that could not be read.
  const everSaved = [...names, ...savedBy([...setup, ...scenarios.flatMap(({ steps }) => steps)])];
  if (problems.length === 0) {
    faults.push(...tokenFaults(["headers"], headers, everSaved));
    for (const [name, actor] of Object.entries(actors))
      faults.push(
        ...tokenFaults(["actors", name, "headers"], actor.headers, [
          ...everSaved,
          ...Object.keys(actor.vars ?? {}),
        ]),
      );
  }
  for (const [name, actor] of Object.entries(actors))
    faults.push(...tokenFaults(["actors", name, "vars"], actor.vars, names));
  const baseFault = base && faultOfBase(base);
  if (baseFault) faults.push([["base"], `"base" ${baseFault}`]);
  try {
    if (timezone && tz_offset_minutes === undefined) Intl.DateTimeFormat("en", { timeZone: timezone });
  } catch {
    faults.push([["timezone"], `there is no time zone "${timezone}". Write one such as Asia/Shanghai.`]);
  }
  return faults;
}

function stepsFaults(
  { persona: { actors } }: Corpus,
  list: string,
  steps: ScenarioStep[],
  known: string[],
): Fault[] {
  return steps.flatMap((step, at) => {
    const { name: _name, as: actor, save: _save, ...templated } = step;
    const own = Object.keys(actors[actor ?? ""]?.vars ?? {});
    const faults = [
      ...shapeFaults(step),
      ...Object.entries(templated).flatMap(([key, value]) =>
        tokenFaults([key], value, [...known, ...own, ...savedBy(steps.slice(0, at))]),
      ),
      ...patternFaults(expectationsOf(step)),
    ];
    if (actor !== undefined && !Object.hasOwn(actors, actor))
      faults.push([["as"], `persona.json has no actor "${actor}". ${suggest(actor, Object.keys(actors))}`]);
    return faults.map(([path, message]): Fault => [[list, at, ...path], message]);
  });
}

function shapeFaults(step: ScenarioStep): Fault[] {
  const [action, another] = ACTIONS.filter((key) => step[key] !== undefined);
  if (!action || another) return [[[], 'it needs exactly one of "do", "run" and "static"']];
  const faults = Object.keys({ ...step, ...step.expect }).flatMap((key): Fault[] =>
    ONLY_FOR[key]?.includes(action) === false
      ? [[key in step ? [key] : ["expect", key], `"${key}" means nothing in a "${action}" step`]]
      : [],
  );
  if (step.do !== undefined && !requestOf(step.do))
    faults.push([["do"], `"do" must read "METHOD /path", with one of ${METHODS.join(", ")}`]);
  if (step.static && /^[\\/]|^\w:|(?:^|[\\/])\.\.(?:[\\/]|$)/.test(step.static.file))
    faults.push([["static", "file"], "the file must be named from the repository's root, and lie inside it"]);
  return faults;
}

function tokenFaults(path: KeyPath, value: unknown, known: string[]): Fault[] {
  return [...new Set(tokensIn(value))]
    .filter(
      (token) => !builtInOf(token) && !known.some((name) => token === name || token.startsWith(`${name}.`)),
    )
    .map((token) => {
      const hint = suggest(token, [...known, ...BUILT_IN_NAMES]);
      return [
        path,
        `{{${token}}} has no value here. ${hint.startsWith("Did") ? hint : 'Put it in "vars", or "save" it in an earlier step.'}`,
      ];
    });
}

function patternFaults({ matches = [], json_matches = {}, each = {} }: Expect): Fault[] {
  const own = [...matches, ...Object.values(json_matches)].flatMap((pattern): Fault[] => {
    try {
      compilePattern(pattern.replaceAll(TOKEN, "x"));
      return [];
    } catch (error) {
      return [[["expect"], messageOf(error)]];
    }
  });
  return [...own, ...Object.values(each).flatMap(patternFaults)];
}

/** JavaScript's syntax, with flags written in front as most other languages allow: `(?i)`. */
export function compilePattern(pattern: string): RegExp {
  const [prefix = "", flags] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  return new RegExp(pattern.slice(prefix.length), flags);
}
