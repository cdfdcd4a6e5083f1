import { shapeOfExample } from "../json.ts";
import { partsOf, takesBody } from "../routes.ts";
import type { Capability } from "../world.ts";
import type { Draft } from "./draft.ts";
import type { Example } from "./mentions.ts";
import type { Statement } from "./statements.ts";
import { CUES, statusesIn } from "./words.ts";

/** Makes a JSON example a route's request or the shape of its answer, going by `lead`, the words before it. */
export function placeExample(
  draft: Draft,
  { text, line }: Statement,
  { value, start, end }: Example,
  route: Capability | undefined,
  lead: string,
): void {
  const at = line + (text.slice(0, start).match(/\n/g)?.length ?? 0);
  const cue = [...lead.matchAll(CUES.exampleRole)].at(-1)?.groups;
  const status = statusesIn(lead).at(-1);
  if (status ? status >= 400 : CUES.failure.test(lead)) return;
  if (!route) return draft.unknown(at, text.slice(start, end), "an example that follows no single route");
  if (value === undefined)
    return draft.unknown(at, text.slice(start, end), "an example that is not valid JSON");
  const isRequest =
    takesBody(partsOf(route).method) &&
    !status &&
    !cue?.response &&
    (cue?.request !== undefined || route.body === undefined);
  if (isRequest) route.body ??= JSON.stringify(value);
  else if (Object.keys(route.shape).length === 0) route.shape = route.fields = shapeOfExample(value);
}
