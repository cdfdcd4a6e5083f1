// Turns a rule that names a 4xx status into requests that should get it.
import { lastKey, scalarsOf } from "../json.ts";
import { isEntrance, isParameter, partsOf, segmentsOf } from "../routes.ts";
import type { Capability, Reading, Refusal, Rule } from "../world.ts";
import { CUES, isRefusing, METHOD_CUES, OCCASION_CUES, statusesIn } from "./words.ts";

/** One clause of a rule, with what it could be about, nearest first. */
export interface Claim {
  rule: Rule;
  /** With routes and examples blotted out. */
  clause: string;
  named: Capability[];
  /** The routes that the text was speaking of. */
  focus: Capability[];
  /** Those under each of its headings, innermost first, and then all. */
  around: Capability[][];
}

/** Adds the claim to the capabilities that it is about, and says whether there were any. */
export function applyClaim(claim: Claim, constants: Reading["constants"]): boolean {
  const { rule, named, focus, around } = claim;
  const clause = claim.clause.replaceAll(
    /\b[A-Z][A-Z\d_]{2,}\b/g,
    (word) => constants.find(({ name }) => name === word)?.value ?? word,
  );
  const status = statusesIn(claim.clause).filter(isRefusing);
  const cued = OCCASION_CUES.flatMap(([when, cue, allowed]) =>
    status.every((code) => allowed.includes(code)) && cue.test(clause) ? when : [],
  );
  // "An empty or missing title" is two occasions. A sentence about who may ask is about nothing else.
  const occasions = cued[0] === "anonymous" || cued[0] === "duplicate" ? cued.slice(0, 1) : cued;

  const isAboutAll = CUES.everyRoute.test(rule.text);
  const exempt = isAboutAll && CUES.exception.test(rule.text) ? named : [];
  if (occasions[0] === "anonymous") for (const capability of exempt) capability.access = "public";
  const circles =
    named.length > 0 && exempt.length === 0 ? [named] : isAboutAll ? around : [focus, ...around];

  let isApplied = false;
  for (const when of occasions) {
    const refusalsFor = (capability: Capability): [Capability, Refusal][] =>
      exempt.includes(capability)
        ? []
        : detailsFor(when, capability, clause, circles[0] === named).map((details) => [
            capability,
            { when, status, rule: rule.id, ...details },
          ]);
    for (const [capability, refusal] of circles
      .map((circle) => circle.flatMap(refusalsFor))
      .find(({ length }) => length > 0) ?? []) {
      if (capability.refusals.every((other) => other.when !== when || other.field !== refusal.field))
        capability.refusals.push(refusal);
      if (when === "anonymous" || when === "other") capability.access = "protected";
      isApplied = true;
    }
  }
  return isApplied;
}

/** Empty when the occasion cannot arise for this capability. */
function detailsFor(
  when: Refusal["when"],
  capability: Capability,
  clause: string,
  isNamed: boolean,
): Partial<Refusal>[] {
  const { method, path } = partsOf(capability);
  const only = (holds: boolean): Partial<Refusal>[] => (holds ? [{}] : []);
  const fields = scalarsOf(JSON.parse(capability.body ?? "null")).filter(([field]) =>
    mentions(clause, lastKey(field)),
  );
  const texts = fields.filter(([, value]) => typeof value === "string");
  switch (when) {
    case "anonymous":
      return only(
        isNamed || (capability.access !== "public" && !isEntrance(capability) && !isFrontDoor(path)),
      );
    case "other": {
      const methods = METHOD_CUES.flatMap(([some, cue]) => (cue.test(clause) ? some : []));
      const isMeant = methods.length > 0 ? methods.includes(method) : capability.access !== "public";
      return only(path.includes("{") && (isNamed || isMeant));
    }
    case "missing":
      return only(isParameter(segmentsOf(path).at(-1)));
    case "duplicate":
      return method === "POST" && capability.body && (isNamed || texts.length > 0)
        ? [{ field: texts[0]?.[0] }]
        : [];
    case "too-long": {
      const lengths = clause.match(/\d[\d,]*(?=\W{0,2}(?:char|个?字))/g) ?? [];
      // With two limits or two fields, which is whose is a guess.
      if (lengths.length !== 1 || texts.length !== 1) return [];
      return [{ field: texts[0]?.[0], length: Number(lengths[0]?.replaceAll(",", "")) }];
    }
    case "empty":
      return texts.map(([field]) => ({ field }));
    case "without":
      // A PATCH leaves out what it does not change.
      return method === "PATCH" && !isNamed ? [] : fields.map(([field]) => ({ field }));
  }
}

/** The page and the health check are open unless the document names them. */
export function isFrontDoor(path: string): boolean {
  return /^\/$|\/(?:healthz?|ping|ready|status|version)$/.test(path);
}

function mentions(clause: string, key: string): boolean {
  const word = key.replaceAll(/[^\p{L}\p{N}_-]/gu, ".");
  return new RegExp(`(?<![A-Za-z_])${word}(?![A-Za-z_])`, "i").test(clause);
}
