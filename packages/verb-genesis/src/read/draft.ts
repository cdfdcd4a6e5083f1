// A reading in the making. Both readers add to one, so that ids, repeats and limits are settled in one place.
import { UserError } from "@bundlebox/core";
import { slugOf } from "@bundlebox/lib-scenarios";
import { clip, number } from "@bundlebox/lib-text";
import { routeKey, tierOf } from "../routes.ts";
import type { Capability, Reading, Rule } from "../world.ts";
import { actorsIn, isLongEnough, RULE_LENGTH, ruleId } from "./words.ts";

const MOST_CAPABILITIES = 2000;

/** The name of the first credential, and so of the actor who has it. */
export const USUAL_ACTOR = "user";

/** Where something stands: its surface is made when the first thing is put there. */
export interface Place {
  surface: { title: string; line: number };
  line: number;
}

export interface Draft {
  reading: Reading;
  /** The first mention of a route or a command makes it. */
  route(method: string, path: string, text: string, place: Place): Capability;
  command(line: string, place: Place): void;
  rule(kind: Rule["kind"], text: string, place: Place): Rule | undefined;
  actors(text: string, line: number): void;
  unknown(line: number, text: string, why: string): void;
}

export function oneLine(text: string): string {
  return text
    .replaceAll(/(?<=\p{Script=Han}|[，；：])\n(?=\p{Script=Han})/gu, "")
    .replaceAll(/\s+/g, " ")
    .trim();
}

export function openDraft(title: string): Draft {
  const reading: Reading = {
    title,
    surfaces: [],
    actors: [],
    rules: [],
    capabilities: [],
    constants: [],
    credentials: [],
    unknown: [],
  };
  const [capabilities, rules] = [new Map<string, Capability>(), new Map<string, Rule>()];

  const placed = ({ surface, line }: Place): { surface: string; line: number } => {
    const id = slugOf(surface.title) || "general";
    if (reading.surfaces.every((other) => other.id !== id)) reading.surfaces.push({ id, ...surface });
    return { surface: id, line };
  };
  const capability = (
    key: string,
    own: Pick<Capability, "id" | "kind" | "text" | "tier">,
    place: Place,
  ): Capability => {
    const known = capabilities.get(key);
    if (known) return known;
    if (capabilities.size === MOST_CAPABILITIES)
      throw new UserError(
        `The document has over ${number(MOST_CAPABILITIES)} routes and commands.`,
        "Give a part of it.",
      );
    const made = { ...own, ...placed(place), status: [], shape: {}, fields: {}, refusals: [] };
    capabilities.set(key, made);
    reading.capabilities.push(made);
    return made;
  };

  const draft: Draft = {
    reading,
    route: (method, path, text, place) =>
      capability(
        routeKey(method, path),
        {
          id: `${method} ${path}`,
          kind: "http",
          text: clip(oneLine(text), RULE_LENGTH.most),
          tier: tierOf(method, path),
        },
        place,
      ),
    command: (line, place) =>
      void capability(line, { id: line, kind: "command", text: line, tier: "complex" }, place),
    rule(kind, written, place) {
      const text = oneLine(written);
      if (!isLongEnough(text)) return undefined;
      if (text.length > RULE_LENGTH.most)
        return void draft.unknown(
          place.line,
          text,
          `a rule of over ${RULE_LENGTH.most} characters; split it`,
        );
      const where = placed(place);
      const id = ruleId(where.surface, text);
      const rule = rules.get(id) ?? { id, kind, text, ...where };
      if (!rules.has(id)) reading.rules.push(rule);
      rules.set(id, rule);
      return rule;
    },
    actors(text, line) {
      for (const name of actorsIn(text))
        if (reading.actors.every(({ id }) => id !== slugOf(name)))
          reading.actors.push({ id: slugOf(name), title: name, line });
    },
    unknown: (line, text, why) => void reading.unknown.push({ line, text: clip(oneLine(text), 120), why }),
  };
  return draft;
}
