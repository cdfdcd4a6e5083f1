import { type Field, fromText, type Host, suggest, UserError } from "@bundlebox/core";
import { checkFields, sectionsOf } from "@bundlebox/core/internal";

export interface Answer {
  /** Such as `turn.model`, or `lanes.tiers.small` for a member of a map. */
  key: string;
  value: unknown;
}

export interface Question {
  key: string;
  question: string;
  /** The value in force. */
  value: unknown;
}

function fieldsOf({ plugins }: Host): Map<string, Field> {
  return new Map(
    Object.entries(sectionsOf(plugins)).flatMap(([section, fields]) =>
      Object.entries(fields).map(([key, field]) => [`${section}.${key}`, field]),
    ),
  );
}

/** A section, a key, and perhaps a member, whose own name may have dots. */
export function pathOf(key: string): string[] {
  const parts = key.split(".");
  return parts.length > 3 ? [...parts.slice(0, 2), parts.slice(2).join(".")] : parts;
}

export function valueOf({ config }: Host, key: string): unknown {
  return pathOf(key).reduce<unknown>((parent, name) => Reflect.get(Object(parent), name), config);
}

export function questionsOf(host: Host): Question[] {
  return [...fieldsOf(host)]
    .flatMap(([key, { question }]) => (question ? { key, question, value: valueOf(host, key) } : []))
    .toSorted((a, b) => (a.key < b.key ? -1 : 1));
}

/** Throws unless a config file could hold it. */
export function readAnswer(host: Host, key: string, text: string): Answer {
  const fields = fieldsOf(host);
  const [section, name, member] = pathOf(key);
  const whole = fields.get(`${section}.${name}`);
  const field = member === undefined ? whole : whole?.values;
  if (!field) throw new UserError(`${key} is not a config key.`, suggest(key, [...fields.keys()]));
  if (field.type === "map" || field.type === "object")
    throw new UserError(`${key} holds an object.`, `Set one member, as ${key}.NAME=VALUE, or edit the file.`);
  return { key, value: checkFields({ value: field }, { value: fromText(field, text) }, () => key).value };
}
