// The world model: what a document says of an application, each item with its line. It is committed, and may be edited.
import fs from "node:fs";
import { type Host, suggest, UserError } from "@bundlebox/core";
import * as form from "@bundlebox/lib-form";
import { type FileTree, readCheckoutFile } from "@bundlebox/lib-git";
import { isJson } from "./json.ts";

const GENESIS_FOLDER = ".bundlebox/genesis";
export const WORLD_VERSION = 1;

const RULE_KINDS = ["must_not", "must", "refuses", "should"] as const;
export const TIERS = ["simple", "complex", "complicated"] as const;
const OCCASIONS = ["anonymous", "other", "missing", "without", "empty", "too-long", "duplicate"] as const;

export interface Rule {
  id: string;
  kind: (typeof RULE_KINDS)[number];
  text: string;
  surface: string;
  line: number;
}

/** A request that a rule says is turned away, in a form that can be sent. */
export interface Refusal {
  when: (typeof OCCASIONS)[number];
  status: number[];
  rule: string;
  field?: string;
  /** The longest that the field may be. */
  length?: number;
}

/** Types by path. A `*` stands for each item of a list. */
export type Shape = Record<string, string[]>;

export interface Capability {
  /** `METHOD /path/{parameter}`, or a shell command. */
  id: string;
  kind: "http" | "command";
  text: string;
  tier: (typeof TIERS)[number];
  surface: string;
  line: number;
  /** Absent when the document does not say. */
  access?: "public" | "protected";
  /** The credential to send. */
  credential?: string;
  /** What it answers on success. */
  status: number[];
  /** Required query parameters, encoded. */
  query?: string;
  /** An example request, as JSON text. */
  body?: string;
  contentType?: string;
  /** What every answer holds. */
  shape: Shape;
  /** What an answer may hold. */
  fields: Shape;
  /** A value for its last parameter that names nothing. */
  absentId?: string;
  refusals: Refusal[];
  /** Why no request can be made up for it. */
  obstacle?: string;
}

export interface Credential {
  id: string;
  header: string;
  prefix: string;
  line: number;
}

/** What a reader makes of a document. */
export interface Reading {
  title: string;
  /** Where it says the application listens. */
  base?: string;
  surfaces: { id: string; title: string; line: number }[];
  actors: { id: string; title: string; line: number }[];
  rules: Rule[];
  capabilities: Capability[];
  constants: { name: string; value: string; line: number }[];
  credentials: Credential[];
  /** What could not be read. */
  unknown: { line: number; text: string; why: string }[];
}

export interface World extends Reading {
  version: number;
  id: string;
  persona: string;
  /** `path` is null for a prompt, for standard input and for a file outside the repository. */
  source: { kind: "markdown" | "openapi"; name: string; path: string | null; digest: string };
}

const text = form.string();
const line = form.withDefault(form.int(), 1);
const statuses = form.array(form.int().check(form.gte(100), form.lte(599)));
const shape = form.withDefault(form.record(text, form.array(text)), {});
const listOf = <Item>(item: form.Schema<Item>): form.Schema<Item[]> => form.withDefault(form.array(item), []);
const titled = form.fields({ id: form.filled, title: text, line });

const WORLD: form.Schema<World> = form.fields({
  version: form.int(),
  id: form.identifier,
  persona: form.identifier,
  title: text,
  base: form.optional(text),
  source: form.fields({
    kind: form.oneOf(["markdown", "openapi"]),
    name: text,
    path: form.pipe(
      form.optional(text),
      form.transform((path) => path ?? null),
    ),
    digest: text,
  }),
  surfaces: listOf(titled),
  actors: listOf(titled),
  rules: listOf(
    form.fields({ id: form.filled, kind: form.oneOf(RULE_KINDS), text, surface: form.filled, line }),
  ),
  capabilities: listOf(
    form.fields({
      id: form.filled,
      kind: form.oneOf(["http", "command"]),
      text: form.withDefault(text, ""),
      tier: form.oneOf(TIERS),
      surface: form.filled,
      line,
      access: form.optional(form.oneOf(["public", "protected"])),
      credential: form.optional(text),
      status: form.withDefault(statuses, []),
      query: form.optional(text),
      body: form.optional(text.check(form.refine(isJson, "must hold JSON"))),
      contentType: form.optional(text),
      shape,
      fields: shape,
      absentId: form.optional(text),
      refusals: listOf(
        form.fields({
          when: form.oneOf(OCCASIONS),
          status: statuses,
          rule: text,
          field: form.optional(text),
          length: form.optional(form.int().check(form.gte(0))),
        }),
      ),
      obstacle: form.optional(text),
    }),
  ),
  constants: listOf(form.fields({ name: text, value: text, line })),
  credentials: listOf(form.fields({ id: form.filled, header: form.filled, prefix: text, line })),
  unknown: listOf(form.fields({ line, text, why: text })),
});

export const WORLD_INPUT = { type: "string", summary: "The world: a folder in .bundlebox/genesis" } as const;

export function worldFile(id: string): string {
  return `${GENESIS_FOLDER}/${id}/world.json`;
}

/** In a commit's tree, or on disk. */
export function worldIds(host: Host, tree?: FileTree): string[] {
  if (tree)
    return tree.paths.flatMap((file) => /^\.bundlebox\/genesis\/([^/]+)\/world\.json$/.exec(file)?.[1] ?? []);
  const folder = form.ownFile(host, GENESIS_FOLDER);
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names.filter((name) => fs.existsSync(`${folder}/${name}/world.json`)).toSorted();
}

export async function readWorld(host: Host, id: string, tree?: FileTree): Promise<World> {
  const file = worldFile(id);
  const [json] = tree ? await tree.read([file]) : [readCheckoutFile(host.root, file)];
  if (json === undefined)
    throw new UserError(`${file} is not a plain file.`, "Put the real thing in its place.");
  if (Number(/^\s*\{\s*"version":\s*(\d+)/.exec(json)?.[1]) > WORLD_VERSION)
    throw new UserError(`${file} was written by a newer release.`, `Upgrade ${host.bin}.`);
  return { ...form.parseForm(file, json, WORLD, { verbatim: ["shape", "fields"] }), id };
}

/** The world named, or the only one. */
export async function chosenWorld(host: Host, id: string | undefined, tree?: FileTree): Promise<World> {
  const ids = worldIds(host, tree);
  const [only, other] = ids;
  if (only === undefined)
    throw new UserError(`There is no world in ${GENESIS_FOLDER}.`, `Run "${host.bin} genesis DOCUMENT".`);
  if (id !== undefined && !ids.includes(id))
    throw new UserError(`There is no world "${id}".`, suggest(id, ids));
  if (id === undefined && other !== undefined)
    throw new UserError(`There are several worlds: ${ids.join(", ")}.`, "Choose one with --world.");
  return readWorld(host, id ?? only, tree);
}

export function cite(
  { source }: World,
  { text: words, line: number }: { text: string; line: number },
): string {
  return `${words} (${source.name}:${number})`;
}
