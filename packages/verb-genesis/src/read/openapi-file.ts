// An OpenAPI document as data, with lines, and with its own `$ref`s followed. Nothing is ever fetched.
import { unescape } from "node:querystring";
import { UserError } from "@bundlebox/core";
import { type KeyPath, parseJsonFile } from "@bundlebox/lib-form";
import { parseYamlFile } from "@bundlebox/lib-yaml";
import { isObject, type Json } from "../json.ts";

const MOST_HOPS = 20;

export interface Spec {
  root: Json;
  lineOf(path: KeyPath): number;
  /** The object that a value is or refers to; empty for anything else. */
  follow(value: unknown): Json;
  /** References that led nowhere since this was last called. */
  takeBroken(): string[];
}

export function openSpec(name: string, text: string): Spec {
  const file = /^\s*(?:\{|\/[/*])/.test(text) ? parseJsonFile(text) : parseYamlFile(text);
  if ("error" in file)
    throw new UserError(`${name}:${file.line}: the file ${file.error}.`, "Correct it, and run this again.");
  // Through JSON, since YAML also has dates and infinities.
  const root = isObject(file.value) ? (JSON.parse(JSON.stringify(file.value)) as Json) : {};
  if (root.swagger !== undefined)
    throw new UserError(`${name} is Swagger 2.`, "Convert it to OpenAPI 3, for one with swagger2openapi.");
  if (!/^3(?:\.|$)/.test(String(root.openapi)))
    throw new UserError(
      `${name} is not OpenAPI 3: it has no "openapi: 3.x".`,
      "Give an OpenAPI 3 file, or a document in Markdown.",
    );

  const broken = new Set<string>();
  const follow = (value: unknown, hops = 0): Json => {
    if (!isObject(value)) return {};
    const { $ref: reference, ...siblings } = value;
    if (typeof reference !== "string") return value;
    const target = hops < MOST_HOPS ? lookUp(root, reference) : undefined;
    if (target === undefined) broken.add(reference);
    return { ...follow(target, hops + 1), ...siblings };
  };
  return {
    root,
    lineOf: file.lineOf,
    follow: (value) => follow(value),
    takeBroken() {
      const references = [...broken];
      broken.clear();
      return references;
    },
  };
}

function lookUp(root: Json, reference: string): unknown {
  if (!reference.startsWith("#/")) return undefined;
  const keys = reference
    .slice(2)
    .split("/")
    .map((key) => unescape(key).replaceAll("~1", "/").replaceAll("~0", "~"));
  return keys.reduce<unknown>(
    (value, key) =>
      typeof value === "object" && value && Object.hasOwn(value, key) ? (value as Json)[key] : undefined,
    root,
  );
}
