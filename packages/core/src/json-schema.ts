import type { Field, Fields } from "./contract/command.ts";

type ObjectSchema = { type: "object"; properties: Record<string, object>; required?: string[] };

/** Only what a model needs to make a valid call, since every schema is in every request. */
export function jsonSchemaOf(fields: Fields): ObjectSchema {
  const required = Object.keys(fields).filter((key) => fields[key]?.required);
  const properties = Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, schemaOf(field)]));
  return { type: "object", properties, ...(required.length > 0 && { required }) };
}

function schemaOf({ type, summary, choices, fields }: Field): object {
  const values = choices && { enum: choices };
  if (type === "list") return { type: "array", items: { type: "string", ...values }, description: summary };
  return {
    type: type === "map" ? "object" : type,
    ...values,
    ...(fields && jsonSchemaOf(fields)),
    description: summary,
  };
}
