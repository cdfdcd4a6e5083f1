import { httpUrl, isLoopback } from "@bundlebox/lib-net";
import type { Persona } from "@bundlebox/lib-scenarios";
import { partsOf, tokenOfSignUp } from "../routes.ts";
import type { World } from "../world.ts";
import { ANY_CREATION, bodyOf, otherActor, requestTo } from "./requests.ts";

const USUAL_BASE = "http://127.0.0.1:3000";
const RPM = { loopback: 600, elsewhere: 55 };

/** A document's server is used only if it is on this machine. Of any other, only the path is kept. */
export function baseFor({ base = "" }: World): string {
  const url = httpUrl(base);
  const address =
    url && isLoopback(url)
      ? url.origin + url.pathname
      : USUAL_BASE + (url?.pathname ?? (base.startsWith("/") ? base : ""));
  return address.replace(/\/+$/, "");
}

/** The persona itself is anonymous. Each credential gives two actors, who sign up if they can, and else need a secret. */
export function personaFor(world: World, base: string): Partial<Persona> {
  const signUp =
    world.credentials.length === 1
      ? world.capabilities.find(
          (each) => each.kind === "http" && !each.obstacle && !each.credential && tokenOfSignUp(each),
        )
      : undefined;
  const persona = { actors: {} as Persona["actors"], setup: [] as Persona["setup"] };
  for (const { id, header, prefix } of world.credentials) {
    for (const actor of [id, otherActor(id)]) {
      const variable = actor.replaceAll(/\W/g, "_");
      persona.actors[actor] = {
        headers: { [header]: `${prefix}{{${signUp ? `${variable}_token` : `secret.${variable}`}}}` },
      };
      if (!signUp) continue;
      // Two accounts come from one example, so it is treated as one that may not repeat.
      const body = bodyOf({ ...signUp, refusals: [{ when: "duplicate", status: [], rule: "" }] }, actor);
      const request = requestTo(signUp, partsOf(signUp).path, body);
      const save = { [`${variable}_token`]: tokenOfSignUp(signUp) ?? "" };
      persona.setup.push({
        name: `Sign up ${actor}`,
        ...request,
        as: actor,
        expect: ANY_CREATION,
        save,
      });
    }
  }
  const who = world.actors.map(({ title }) => title).join(", ");
  return {
    title: world.title || world.id,
    ...(who && { who }),
    base,
    rpm: isLoopback(new URL(base)) ? RPM.loopback : RPM.elsewhere,
    ...persona,
  };
}
