// What a JSON Schema promises of an answer, and a request that meets one.
import { sample } from "openapi-sampler";
import { isObject, type Json } from "../json.ts";
import type { Shape } from "../world.ts";
import type { Spec } from "./openapi-file.ts";

const DEEPEST = 2;
const MOST_NESTED = 8;
const TYPES: Record<string, string> = {
  string: "str",
  integer: "int",
  number: "number",
  boolean: "bool",
  array: "list",
  object: "dict",
  null: "null",
};

export interface Schema extends Json {
  properties: Json;
  required: unknown[];
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** With its reference followed and its `allOf` merged. */
export function flatten(spec: Spec, value: unknown, nesting = 0): Schema {
  const own = spec.follow(value);
  const parts = [
    ...(nesting < MOST_NESTED ? listOf(own.allOf) : []).map((part) => flatten(spec, part, nesting + 1)),
    own,
  ];
  return {
    ...(Object.assign({}, ...parts) as Json),
    properties: Object.assign(
      {},
      ...parts.map(({ properties }) => (isObject(properties) ? properties : {})),
    ) as Json,
    required: parts.flatMap(({ required }) => listOf(required)),
  };
}

/** `shape` has what is required all the way down; `fields` has everything. */
export function shapesOf(spec: Spec, root: unknown): { shape: Shape; fields: Shape } {
  const [shape, fields]: [Shape, Shape] = [{}, {}];
  const visit = (value: unknown, path: string, depth: number, isPromised: boolean): void => {
    const schema = flatten(spec, value);
    if (schema.writeOnly) return;
    const declared = [schema.type ?? (Object.keys(schema.properties).length > 0 ? "object" : [])].flat();
    const types = declared.flatMap((type) => TYPES[String(type)] ?? []);
    if (schema.nullable && types.length > 0) types.push("null");
    const own = path || (types.includes("list") ? "_list" : "");
    if (own && !own.endsWith("*") && types.length > 0) {
      fields[own] = types;
      if (isPromised) shape[own] = types;
    }
    const isSure = isPromised && types.length === 1;
    if (types.includes("list") && !path.includes("*") && depth < DEEPEST)
      visit(schema.items, `${own}.*`, depth, isSure);
    for (const [key, property] of depth < DEEPEST ? Object.entries(schema.properties) : [])
      visit(property, path ? `${path}.${key}` : key, depth + 1, isSure && schema.required.includes(key));
  };
  visit(root, "", 0, true);
  return { shape, fields };
}

/** The document's own example of a parameter or a body, if it gives one. */
export function exampleOf(spec: Spec, holder: Json): unknown {
  return holder.example ?? spec.follow(Object.values(spec.follow(holder.examples))[0]).value;
}

/** The least that the schema asks for; all of it, less the id, where it asks for nothing. Undefined if it cannot be made up. */
export function sampleOf(spec: Spec, schema: unknown): unknown {
  const draw = (skipNonRequired: boolean): unknown =>
    sample(
      schema as object,
      { skipNonRequired, skipReadOnly: true, quiet: true, maxSampleDepth: 4, enablePatterns: true },
      spec.root,
    );
  // It prints some warnings even when told to be quiet.
  const { warn } = console;
  console.warn = () => {};
  try {
    const least = draw(true);
    if (!isHollow(least)) return least ?? undefined;
    const { id: _id, ...rest } = draw(false) as Json;
    return rest;
  } catch {
    // It throws on a reference that it cannot follow.
    return undefined;
  } finally {
    console.warn = warn;
  }
}

function isHollow(value: unknown): boolean {
  return isObject(value) && Object.values(value).every(isHollow);
}
