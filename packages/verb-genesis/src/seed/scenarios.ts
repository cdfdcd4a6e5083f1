import { type Scenario, slugOf } from "@bundlebox/lib-scenarios";
import { cite, type Refusal, type World } from "../world.ts";
import { refused } from "./refused.ts";
import { routesOf, type Skeleton } from "./requests.ts";
import { working } from "./working.ts";

/** A scenario, and the route and the rule that it is there for. */
export interface Seed {
  scenario: Scenario;
  capability: string;
  rule?: string;
}

export function seedsOf(world: World): Seed[] {
  const routes = routesOf(world.capabilities);
  const rules = new Map(world.rules.map((rule) => [rule.id, rule]));
  const ids = new Set<string>();
  return world.capabilities.flatMap((capability) => {
    if (capability.kind !== "http") return [];
    const seed = (refusal: Refusal | undefined, make: (salt: string) => Skeleton): Seed[] => {
      const name = [slugOf(capability.id), refusal?.when, refusal?.field && slugOf(refusal.field)]
        .filter(Boolean)
        .join("-");
      let id = name;
      for (let repeat = 2; ids.has(id); repeat++) id = `${name}-${repeat}`;
      const skeleton = make(id);
      if (!skeleton) return [];
      ids.add(id);
      const rule = rules.get(refusal?.rule ?? "");
      const severity = refusal?.when === "anonymous" || refusal?.when === "other" ? "high" : "medium";
      const { title, steps } = skeleton;
      const scenario: Scenario = {
        id,
        surface: capability.surface,
        severity,
        title: `${capability.id} ${title}`,
        rule: [cite(world, rule ?? capability)],
        steps,
      };
      return [{ scenario, capability: capability.id, rule: rule?.id }];
    };
    return [
      ...(capability.obstacle ? [] : seed(undefined, (salt) => working(capability, routes, salt))),
      ...capability.refusals.flatMap((refusal) =>
        seed(refusal, (salt) => refused(capability, refusal, routes, salt)),
      ),
    ];
  });
}
